#include "core/errors.hpp"

using namespace vm;

bool image_only_start(void) {
  return machine().config.image != nullptr
             ? true
             : fail(Trap::misuse, "this configuration needs an image");
}

uint32_t image_only_load(uint32_t name) {
  return fail(Trap::noClass, "%", {Symbol{name}});
}

bool image_only_add(const uint8_t* /*bytes*/, size_t /*size*/) {
  return fail(Trap::misuse, "this configuration loads no class files");
}

// The pre-loader has verified it.
bool image_only_verify(uint32_t /*type*/) {
  return true;
}

bool image_only_translate(uint32_t method) {
  return fail(Trap::noMethod, "% was left out of the image", {Method{method}});
}
