// Makes an image. It is the ordinary loader, run ahead on whatever can be reached.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "sdevm.h"

namespace vm {

struct PreloadRequest {
  // Only its hook for classes matters.
  sdevm_config config;
  std::string main_class;
  // Each is a class, all of whose methods are kept, or a class, a dot and a method's name.
  std::vector<std::string> kept;
  // Likewise. These methods get no code even if they are called, and throw NoSuchMethodError.
  std::vector<std::string> omitted;
  // Stack traces get no files and no lines.
  bool is_stripped;
};

struct Preloaded {
  std::string error;
  // What the image's code will throw if it gets that far.
  std::vector<std::string> warnings;
  std::string image;
};

Preloaded preload(std::span<char> memory, const PreloadRequest& request);

// Whether it starts as an image does, of whatever configuration.
bool is_image(const std::string& bytes);

}  // namespace vm
