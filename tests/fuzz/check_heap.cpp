#include "check_heap.hpp"

#include <array>
#include <cstring>

#include "api/session.hpp"
#include "core/descriptors.hpp"
#include "core/stack.hpp"
#include "fuzz.hpp"

namespace vm::fuzz {
namespace {

using sde::fuzz::require;

constexpr usize kBallastBytes = 4096;
constexpr usize kSpoiledBytes = 4096;
constexpr Ref kBallast = {1};

std::array<bool, kHeapBytes / kGranule> starts_object;

bool is_class(u32 offset) {
  const Machine& vm = machine();
  if (offset >= offset_of(vm.memory.low)) {
    return false;
  }
  const u32 number = classes_class_get_number(Class{offset}.record());
  return number < vm.class_count && vm.classes[number] == offset;
}

template <typename Visit>
void for_each_object(Visit visit) {
  const heap_state_t& heap = machine().heap;
  Ref reference = kBallast;
  while (heap.origin + reference.bits * kGranule < heap.top) {
    const objects_object_t* object = locate(reference);
    // What the ballast has given up is zeros.
    if (model_class_of(object) == 0) {
      ++reference.bits;
      continue;
    }
    require(is_class(model_class_of(object)), "an object has a class");
    visit(reference);
    reference.bits +=
        static_cast<u32>(round_up(objects_object_sizeof(object), kGranule) / kGranule);
  }
  require(heap.origin + reference.bits * kGranule == heap.top, "objects end at the heap's top");
}

// The verifier lets any object pass for an interface, and so for an array of them.
void check_reference(Ref reference, Class declared) {
  if (is_null(reference)) {
    return;
  }
  require(reference.bits < starts_object.size() && starts_object[reference.bits],
          "a reference is to an object");
  Class element = declared;
  while (element && element.component()) {
    element = element.component();
  }
  require(!declared || element.is(kInterface) || is_subtype(class_of(reference), declared),
          "a reference is to an object of the declared class");
}

void check_fields(Ref instance, Class owner) {
  for (const classes_field_t& record : owner.fields()) {
    const Field field = {offset_of(&record)};
    if (!field.is(kStatic) && is_reference(field.descriptor().text())) {
      const Symbol name = find_symbol(class_name_of(field.descriptor().text()));
      check_reference(load(reinterpret_cast<Cell*>(locate<char>(instance) + field.place())),
                      name ? find_loaded(name) : Class{});
    }
  }
}

void check_object(Ref object) {
  const Class type = class_of(object);
  if (type.kind() == objects_kind_REFERENCES) {
    const auto* array = locate<objects_references_t>(object);
    for (usize index = 0; index < objects_references_get_length(array); ++index) {
      check_reference(objects_references_get_items(array, index), type.component());
    }
  }
  for (Class owner = type; owner; owner = owner.super()) {
    check_fields(object, owner);
  }
}

bool check_slot(void* /*context*/, sde_slot slot) {
  check_reference(reference_from(sde_slot_bits(slot)), {});
  return true;
}

}  // namespace

void check_heap() {
  starts_object = {};
  for_each_object([](Ref object) { starts_object[object.bits] = true; });
  for_each_object(check_object);
  visit_roots(check_slot, nullptr);
  visit_stacks(check_slot, nullptr);
}

void add_ballast() {
  const Ref ballast = new_array(find_class("[B"), kBallastBytes);
  require(ballast.bits == kBallast.bits && new_handle(ballast) != nullptr, "the ballast is first");
}

void disturb_heap() {
  const heap_state_t& heap = machine().heap;
  const auto free_bytes = static_cast<usize>(heap.origin + kHeapBytes - heap.limit);
  std::memset(heap.limit, 0xA5, std::min(free_bytes, kSpoiledBytes));
  auto* ballast = locate<objects_bytes_t>(kBallast);
  if (const usize length = objects_bytes_get_length(ballast); length >= kGranule) {
    objects_bytes_shape_at(ballast, kTooManyBytes, length - kGranule);
  }
}

}  // namespace vm::fuzz
