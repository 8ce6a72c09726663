// Opens an image of the records, which the pre-loader made.
#pragma once

#include <span>

#include "core/machine.hpp"

namespace vm {

// Makes it the start of a new machine's records.
bool open_image(std::span<const u8> image);

// Writes what an image must agree with the machine on, and the checksum of the whole.
void seal_image(std::span<u8> image);

}  // namespace vm
