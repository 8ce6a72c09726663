// References, strings and arrays, as the host sees them.
#include "api/session.hpp"
#include "api/utf8.hpp"

namespace vm {
namespace {

bool make_room_now(usize bytes) {
  u32 patience = 0;
  heap_outcome_t outcome = heap_outcome_PROGRESS;
  while (outcome != heap_outcome_ROOM && outcome != heap_outcome_FULL) {
    outcome = heap_refill(bytes, &patience);
    while (outcome == heap_outcome_WAIT && heap_has_work(false)) {
      heap_step();
    }
  }
  return outcome == heap_outcome_ROOM ? true : fail(Trap::outOfMemory, "Java heap space");
}

template <typename Make>
Ref allocate_now(usize bytes, Make make) {
  const Ref object = make();
  return is_null(object) && make_room_now(bytes) ? make() : object;
}

// Null unless it is an array, which then lies whole in one place.
Ref settled_array(Ref array) {
  if (is_null(array) || class_of(array).kind() == objects_kind_INSTANCE) {
    return {};
  }
  while (heap_settle(array)) {
  }
  return array;
}

objects_references_t* references_with(sdevm_ref ref, usize index) {
  const Ref array = settled_array(referent(handle_of(ref)));
  if (is_null(array) || class_of(array).kind() != objects_kind_REFERENCES ||
      index >= length_of(array)) {
    return fail(Trap::misuse, "that is no element of an array of references");
  }
  return locate<objects_references_t>(array);
}

}  // namespace

Ref new_array(Class type, usize length) {
  if (!type || type.kind() == objects_kind_INSTANCE) {
    return fail(Trap::misuse, "that is not the descriptor of an array");
  }
  const auto count = static_cast<u32>(length);
  const usize bytes = length <= INT32_MAX ? array_bytes(type.kind(), count) : kTooManyBytes;
  return allocate_now(bytes, [&] { return try_new_array(machine(), type.offset, count, bytes); });
}

Ref new_string(Text utf8) {
  const Ref chars = new_array(known(Known::chars), decode_utf8(utf8, nullptr));
  Handle* kept = is_null(chars) ? nullptr : new_handle(chars);
  if (kept == nullptr) {
    return {};
  }
  decode_utf8(utf8, chars_of(chars));
  const Class type = known(Known::string);
  const usize bytes = instance_bytes(type);
  const Ref string =
      allocate_now(bytes, [&] { return try_new_object(machine(), type.offset, bytes); });
  if (!is_null(string)) {
    objects_string_set_value(locate<objects_string_t>(string), referent(kept));
  }
  free_handle(kept);
  return string;
}

}  // namespace vm

using namespace vm;

sdevm_ref sdevm_keep(sdevm* vm, sdevm_ref ref) {
  const Session session(vm);
  return ref != nullptr ? host_ref(new_handle(referent(handle_of(ref)))) : nullptr;
}

void sdevm_release(sdevm* vm, sdevm_ref ref) {
  const Session session(vm);
  Handle* handle = handle_of(ref);
  if (handle == nullptr || handle == machine().call.result_handle) {
    return;
  }
  // A native method may let go of its own early, as it must in a long loop.
  Handle** link = &machine().foreign.handles;
  while (*link != nullptr && *link != handle) {
    link = threads_handle_at_next(*link);
  }
  if (*link != nullptr) {
    *link = threads_handle_get_next(handle);
  }
  free_handle(handle);
}

sdevm_ref sdevm_new_string(sdevm* vm, const char* text, size_t length) {
  const Session session(vm);
  return local_ref(new_string({text, length}));
}

sdevm_ref sdevm_new_array(sdevm* vm, const char* descriptor, size_t length) {
  const Session session(vm);
  return local_ref(new_array(find_host_class(descriptor), length));
}

size_t sdevm_string(sdevm* vm, sdevm_ref string, char* buffer, size_t capacity) {
  const Session session(vm);
  const Ref object = referent(handle_of(string));
  std::span<const u16> units;
  if (!is_null(object) && class_of(object) == known(Known::string)) {
    const Ref chars = settled_array(objects_string_get_value(locate<objects_string_t>(object)));
    units = {chars_of(chars), length_of(chars)};
  }
  return encode_utf8(units, {buffer, capacity});
}

size_t sdevm_class_name(sdevm* vm, sdevm_ref object, char* buffer, size_t capacity) {
  const Session session(vm);
  const Text name = object != nullptr ? class_of(referent(handle_of(object))).name().text() : "";
  if (capacity > 0) {
    const Text kept = prefix(name, std::min(name.size(), capacity - 1));
    *std::replace_copy(kept.begin(), kept.end(), buffer, '/', '.') = '\0';
  }
  return name.size();
}

size_t sdevm_length(sdevm* vm, sdevm_ref array) {
  const Session session(vm);
  const Ref settled = settled_array(referent(handle_of(array)));
  return is_null(settled) ? 0 : length_of(settled);
}

void* sdevm_elements(sdevm* vm, sdevm_ref array) {
  const Session session(vm);
  const Ref settled = settled_array(referent(handle_of(array)));
  if (is_null(settled) || class_of(settled).kind() == objects_kind_REFERENCES) {
    return fail(Trap::misuse, "that is not an array of primitives");
  }
  return elements_of(settled).first;
}

sdevm_ref sdevm_get_element(sdevm* vm, sdevm_ref array, size_t index) {
  const Session session(vm);
  const objects_references_t* elements = references_with(array, index);
  return elements != nullptr ? local_ref(objects_references_get_items(elements, index)) : nullptr;
}

bool sdevm_set_element(sdevm* vm, sdevm_ref array, size_t index, sdevm_ref value) {
  const Session session(vm);
  objects_references_t* elements = references_with(array, index);
  if (elements == nullptr) {
    return false;
  }
  const Ref object = referent(handle_of(value));
  const Class element = class_of(referent(handle_of(array))).component();
  if (!is_null(object) && !is_subtype(class_of(object), element)) {
    return fail(Trap::misuse, "a % is not a %", {class_of(object), element});
  }
  objects_references_set_items(elements, index, object);
  return true;
}
