// Finds the program that the command line names, or says what is wrong with the name.
#pragma once

#include <string>

#include "host/class_path.hpp"
#include "host/options.hpp"
#include "sdevm.h"

namespace vm {

// Gives the main class, or nothing if none is named.
std::string open_class_path(const Options& options, ClassPath& class_path);

// Readies the call of `main`, but runs no code. With no name, it is the image's main class.
void launch_main_class(sdevm* machine, const std::string& name, const Options& options);

}  // namespace vm
