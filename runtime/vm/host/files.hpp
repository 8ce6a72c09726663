#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace vm {

// Of a class file, a manifest or an image.
inline constexpr size_t kMostFileBytes = size_t{64} << 20;
// Follows the name of such a file.
inline constexpr const char* kUnreadable = " is empty, damaged, unreadable or larger than 64 MB";

std::optional<std::string> read_file(const std::string& path);

// The file is replaced whole, or not at all. If not, errno says why.
bool replace_file(const std::string& path, std::string_view bytes);

}  // namespace vm
