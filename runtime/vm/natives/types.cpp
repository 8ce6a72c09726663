// Natives that read the records: for classes and for stack traces.
#include "natives/list.hpp"

namespace vm::natives {
namespace {

Class type_at(Native call) {
  return {call.get<u32>(0)};
}

// One of a class's own, with no parameters.
u32 static_method(Class type, Text name) {
  const Symbol wanted = find_symbol(name);
  for (const classes_method_t& record : type.methods()) {
    const Method method = {offset_of(&record)};
    if (method.name() == wanted && method.is(kStatic) &&
        method.descriptor().text().starts_with("()")) {
      return method.offset;
    }
  }
  return 0;
}

}  // namespace

Next type_of(Native call) {
  if (is_null(call.get<Ref>(0))) {
    raise(Trap::nullPointer);
    return Next::elsewhere;
  }
  return call.give(class_of(call.get<Ref>(0)).offset);
}

Next type_modifiers(Native call) {
  return call.give(classes_class_get_modifiers(type_at(call).record()));
}

Next type_is_primitive(Native call) {
  return call.give(type_at(call).has(classes_class_trait_PRIMITIVE));
}

Next type_super(Native call) {
  return call.give(type_at(call).super().offset);
}

Next type_component(Native call) {
  return call.give(type_at(call).component().offset);
}

Next type_is_subtype(Native call) {
  return call.give(is_subtype(type_at(call), {call.get<u32>(1)}));
}

Next primitive_type(Native call) {
  return call.give(primitive_class(call.get<char>(0)).offset);
}

Next type_name(Native call) {
  return call.give(type_at(call).name().offset);
}

Next type_inner_name(Native call) {
  return call.give(classes_class_get_inner_name(type_at(call).record()));
}

Next type_source_file(Native call) {
  return call.give(classes_class_get_source_file(type_at(call).record()));
}

Next type_is_hidden(Native call) {
  return call.give(type_at(call).has(classes_class_trait_HIDDEN));
}

Next mirror_type(Native call) {
  return call.give(known(Known::mirror).offset);
}

Next set_mirrored(Native call) {
  objects_mirror_set_type(locate<objects_mirror_t>(call.get<Ref>(0)), call.get<u32>(1));
  return Next::done;
}

Next mirror_cell(Native call) {
  return call.give(type_at(call).state_offset() + classes_class_state_OFFSETOF_mirror);
}

Next lock_cell(Native call) {
  return call.give(type_at(call).state_offset() + classes_class_state_OFFSETOF_lock);
}

Next type_progress(Native call) {
  return call.give(classes_class_state_get_progress(type_at(call).state()));
}

Next set_type_progress(Native call) {
  classes_class_state_set_progress(type_at(call).state(), call.get<classes_progress_t>(1));
  return Next::done;
}

Next link_type(Native call) {
  if (!loader_verify(type_at(call).offset)) {
    raise_error();
    return Next::elsewhere;
  }
  return Next::done;
}

Next type_prerequisite(Native call) {
  const std::span<u32> types = list_at(classes_class_get_prerequisites(type_at(call).record()));
  return call.give(call.get<u32>(1) < types.size() ? types[call.get<u32>(1)] : 0);
}

Next type_initializer(Native call) {
  return call.give(find_method(type_at(call), "<clinit>", "()V").offset);
}

Next type_values(Native call) {
  const Class type = type_at(call);
  const Method values = {type.is(kEnum) ? static_method(type, "values") : 0};
  // The library trusts the result to be an array of references.
  return call.give(values && values.descriptor().text().starts_with("()[L") ? values.offset : 0);
}

Next walk_stack(Native call) {
  Thread* thread = machine().thread;
  const Ref frames = call.get<Ref>(0);
  if (!is_null(frames) && heap_settle(frames)) {
    return Next::again;
  }
  u32 count = call.get<u32>(2);
  u32 position = count == 0 ? threads_thread_get_top(thread) : call.get<u32>(3);
  for (const u32 last = count + platform_stride() / 4; position != 0 && count < call.get<u32>(1);) {
    if (count == last) {
      call.set(2, count);
      call.set(3, position);
      return Next::again;
    }
    const Activation caller = Activation::caller_of(thread, position);
    if (!is_null(frames)) {
      auto* pairs = locate<objects_ints_t>(frames);
      objects_ints_set_items(pairs, 2 * count, static_cast<i32>(method_of(caller.body()).offset));
      objects_ints_set_items(pairs, 2 * count + 1, static_cast<i32>(caller.instruction));
    }
    position = caller.position;
    ++count;
  }
  return call.give(count);
}

Next method_owner(Native call) {
  return call.give(Method{call.get<u32>(0)}.owner().offset);
}

Next method_name(Native call) {
  return call.give(Method{call.get<u32>(0)}.name().offset);
}

// As StackTraceElement has it: -2 for a native method, and -1 if unknown.
Next method_line(Native call) {
  const Method method = {call.get<u32>(0)};
  const auto line = static_cast<i32>(line_at(method.body(), call.get<u32>(1)));
  return call.give(method.is(kNative) ? -2 : line != 0 ? line : -1);
}

}  // namespace vm::natives
