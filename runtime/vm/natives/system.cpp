// Natives for objects, the heap and the platform.
#include <cstring>

#include "core/errors.hpp"
#include "natives/list.hpp"

namespace vm::natives {
namespace {

Next give_new(Native call, Ref object, usize bytes) {
  if (!is_null(object)) {
    return call.give(object);
  }
  return make_room(bytes) ? Next::at_once : Next::again;
}

}  // namespace

Next hash_of_object(Native call) {
  const Ref object = call.get<Ref>(0);
  return call.give(is_null(object) ? 0 : identity_hash(object));
}

Next make_instance(Native call) {
  const Class type = {call.get<u32>(0)};
  const usize bytes = instance_bytes(type);
  return give_new(call, try_new_object(machine(), type.offset, bytes), bytes);
}

Next make_array(Native call) {
  const Class type = {call.get<u32>(0)};
  const u32 length = call.get<u32>(1);
  if (length > INT32_MAX) {
    raise(Trap::negativeLength, {length, 0});
    return Next::elsewhere;
  }
  const usize bytes = array_bytes(type.kind(), length);
  return give_new(call, try_new_array(machine(), type.offset, length, bytes), bytes);
}

Next copy_fields(Native call) {
  auto* from = locate<objects_instance_t>(call.get<Ref>(0));
  auto* to = locate<objects_instance_t>(call.get<Ref>(1));
  // The references go first, so that the barrier hears of them.
  const Class type = class_of(call.get<Ref>(0));
  for (const u32 offset : list_at(classes_class_get_reference_fields(type.record()))) {
    store(reinterpret_cast<Cell*>(sde_bytes(to) + offset),
          load(reinterpret_cast<Cell*>(sde_bytes(from) + offset)));
  }
  std::memcpy(objects_instance_fields(to, 0), objects_instance_fields(from, 0),
              objects_instance_lengthof_fields(from));
  return Next::done;
}

Next compute(Native call) {
  const auto function = call.get<platform_function_t>(0);
  const double result = platform_math(function, call.get<double>(1), call.get<double>(3));
  if (has_failed()) {
    raise_error();
    return Next::elsewhere;
  }
  return call.give(result);
}

Next write_failure(Native call) {
  report_uncaught(call.get<Ref>(0));
  return Next::done;
}

Next read_clock(Native call) {
  return call.give(now());
}

Next read_date(Native call) {
  // With the host's clock, a sleep must still move the date by as much.
  return call.give(machine().config.clock != nullptr ? now() / 1000000 : platform_date());
}

Next collect_now(Native /*call*/) {
  return heed(heap_collect(threads_thread_at_patience(machine().thread))) ? Next::done
                                                                          : Next::again;
}

Next heap_bytes(Native call) {
  return call.give(static_cast<i64>(machine().config.heap_bytes));
}

Next used_bytes(Native call) {
  return call.give(static_cast<i64>(heap_used_bytes()));
}

Next halt(Native call) {
  exit_machine(call.get<i32>(0));
  return Next::done;
}

Next get_root(Native call) {
  return call.give(load(static_at<Cell>(call.get<u32>(0))));
}

Next claim_root(Native call) {
  Cell* cell = static_at<Cell>(call.get<u32>(0));
  if (is_null(load(cell))) {
    store(cell, call.get<Ref>(1));
  }
  return call.give(load(cell));
}

Next clear_root(Native call) {
  store(static_at<Cell>(call.get<u32>(0)), {});
  return Next::done;
}

Next invoke(Native call) {
  call_method({call.get<u32>(0)}, {call.get<u32>(1), call.get<u32>(2)}, call.continuation());
  return Next::elsewhere;
}

Next invoke_for_object(Native call) {
  call_method({call.get<u32>(0)}, {}, call.continuation());
  return Next::elsewhere;
}

Next keep_spare(Native call) {
  threads_handle_set_object(machine().spare_error, call.get<Ref>(0));
  return Next::done;
}

}  // namespace vm::natives
