#pragma once

#include <string_view>
#include <unordered_set>

// What C, C++ and their libraries have already given a meaning.
namespace sde {

bool is_identifier(std::string_view text);
// Of C or C++, with the extensions of GCC and clang.
bool is_keyword(std::string_view word);
// As the name of a struct's member or of a parameter it would be a keyword, would hide a type, or
// could be replaced by a macro of the C library.
bool is_unsafe_local_name(std::string_view word);
// Keywords, and names in the headers that sde.h includes, that a module's name and a declaration's
// could join to form.
const std::unordered_set<std::string_view>& library_names();
// The C library has a header `stem.h`, or may include one.
bool is_library_header(std::string_view stem);
// Names that start so belong to sde.h or to the compiler.
bool is_reserved_prefix(std::string_view module);

}  // namespace sde
