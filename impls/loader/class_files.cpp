#include "loader/loader.hpp"

bool class_files_start(void) {
  return vm::start_loader();
}

uint32_t class_files_load(uint32_t name) {
  return vm::load_class({name}).offset;
}

bool class_files_add(const uint8_t* bytes, size_t size) {
  return vm::add_class(bytes, size);
}

bool class_files_verify(uint32_t type) {
  return vm::verify_class({type});
}

bool class_files_translate(uint32_t method) {
  return vm::translate_method({method});
}
