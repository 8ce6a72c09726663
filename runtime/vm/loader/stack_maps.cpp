// The verifier's frames: reading them, and checking each way into one.
#include "core/descriptors.hpp"
#include "loader/verifier.hpp"

namespace vm {
namespace {

// JVMS 4.7.4.
enum FrameKind : u32 {
  kSameWithItem = 64,
  kReserved = 128,
  kSameWithItemExtended = 247,
  kSameExtended = 251,
  kFull = 255,
};

enum ItemTag : u32 { kObjectItem = 7, kUninitializedItem };

// A type that is copied takes memory as well as time.
constexpr usize kStepsOfCopy = 32;

bool has_unready_this(std::span<const Type> locals) {
  return std::ranges::find(locals, Type::unready_this) != locals.end();
}

}  // namespace

bool Verifier::mark_instructions() {
  for (at_ = 0; at_ < code_.bytes.size() && !has_failed();) {
    const Bytecode bytecode = decode(code_.bytes, at_);
    require(bytecode.action != Action::invalid, "there is no such instruction");
    marks_[at_] = kInstruction;
    at_ = bytecode.next;
  }
  at_ = 0;
  return !has_failed();
}

void Verifier::add_type(Buffer<Type>& types, Type type) {
  types.push(type);
  if (is_wide(type)) {
    types.push(Type::upper);
  }
}

void Verifier::read_type(Reader& reader, Buffer<Type>& types) {
  constexpr Type kPlain[] = {Type::top,          Type::integer, Type::single,      Type::wide_real,
                             Type::wide_integer, Type::null,    Type::unready_this};
  const u32 tag = reader.byte();
  const u32 operand = tag >= kObjectItem ? reader.half() : 0;
  if (tag < kObjectItem && !reader.has_overrun()) {
    add_type(types, kPlain[tag]);
  } else if (tag == kObjectItem && file_.tag(operand) == Tag::type) {
    add_type(types, named_type(file_.class_name(operand)));
  } else if (tag == kUninitializedItem && operand < code_.bytes.size() && marks_[operand] != 0 &&
             decode(code_.bytes, operand).action == Action::new_instance) {
    add_type(types, unready_new(operand));
  } else {
    fail(Trap::badFormat, "%: a type in the StackMapTable is malformed", {method_});
  }
}

void Verifier::read_frames(std::span<const Type> first) {
  const Bytes table = file_.attribute(code_.attributes, "StackMapTable");
  Reader reader(table);
  std::span<const Type> locals = first;
  u32 position = ~u32{0};
  bool is_sound = true;
  const auto read_types = [&](std::span<const Type> kept, u32 count) {
    Buffer<Type> types;
    types.append(kept);
    spend(kStepsOfCopy * kept.size());
    for (; count > 0 && !has_failed(); --count) {
      read_type(reader, types);
    }
    return std::span<const Type>(types);
  };
  for (u32 count = table.data() != nullptr ? reader.half() : 0; count > 0 && is_sound; --count) {
    const u32 kind = reader.byte();
    position += 1 + (kind < kReserved ? kind % kSameWithItem : reader.half());
    std::span<const Type> stack;
    if (kind == kFull) {
      locals = read_types({}, reader.half());
      stack = read_types({}, reader.half());
    } else if (kind > kSameExtended) {
      locals = read_types(locals, kind - kSameExtended);
    } else if (kind > kSameWithItemExtended) {
      for (u32 chopped = kind; chopped < kSameExtended && is_sound; ++chopped) {
        is_sound = !locals.empty();
        locals = is_sound ? locals.first(locals.size() - (locals.back() == Type::upper ? 2 : 1))
                          : locals;
      }
    } else if (kind >= kSameWithItem) {
      is_sound = kind < kReserved || kind == kSameWithItemExtended;
      stack = read_types({}, 1);
    }
    is_sound = is_sound && !reader.has_overrun() && locals.size() <= code_.most_locals &&
               stack.size() <= code_.most_stack && !has_failed();
    if (is_sound) {
      require(position < code_.bytes.size() && marks_[position] != 0,
              "a frame of the StackMapTable is not at an instruction");
      frames_.push({locals, stack});
      is_sound = !has_failed();
    }
    if (is_sound) {
      marks_[position] = kFirstFrame + frames_.size() - 1;
    }
  }
  if (!is_sound || !reader.is_used_up()) {
    fail(Trap::badFormat, "%: the StackMapTable is malformed", {method_});
  }
}

void Verifier::read_handlers() {
  const Type throwable = named_type(known(Known::throwable).name());
  for (Reader reader(code_.handlers); !reader.rest().empty() && !has_failed();) {
    const Handler handler = {reader.half(), reader.half(), reader.half(), 0};
    const u32 index = reader.half();
    if (marks_[handler.start] == 0 || marks_[handler.target] == 0 ||
        (handler.end < code_.bytes.size() && marks_[handler.end] == 0)) {
      fail(Trap::badFormat, "%: a handler is not at an instruction", {method_});
    }
    const Type caught = index != 0 ? named_type(file_.class_name(index)) : throwable;
    at_ = handler.target;
    require_assignable(caught, throwable);
    require(has_frame(handler.target), "a handler has no frame");
    if (!has_failed()) {
      const std::span<const Type> stack = frames_[marks_[handler.target] - kFirstFrame].stack;
      require(stack.size() == 1, "a handler's stack is not just its throwable");
      require_assignable(caught, stack.empty() ? Type::top : stack[0]);
      handlers_.push(handler);
    }
  }
}

bool Verifier::start() {
  marks_ = scratch<u32>(code_.bytes.size());
  locals_ = scratch<Type>(code_.most_locals);
  stack_ = scratch<Type>(code_.most_stack);
  if (has_failed() || !mark_instructions()) {
    return false;
  }
  Buffer<Type> first;
  if (!method_.is(kStatic)) {
    const bool is_unready = method_.name().text() == "<init>" && method_.owner().super();
    first.push(is_unready ? Type::unready_this : own_type());
  }
  for (const Text parameter : Parameters(method_.descriptor().text())) {
    add_type(first, described_type(parameter));
  }
  read_frames(first);
  read_handlers();
  take_on({first, {}});
  return !has_failed();
}

void Verifier::take_on(const TypeFrame& frame) {
  std::ranges::copy(frame.locals, locals_);
  std::ranges::copy(frame.stack, stack_);
  live_locals_ = static_cast<u32>(frame.locals.size());
  depth_ = static_cast<u32>(frame.stack.size());
  is_this_unready_ = has_unready_this(frame.locals);
  ++locals_version_;
}

void Verifier::match_locals(const TypeFrame& frame) {
  if (!spend(frame.locals.size() + frame.stack.size())) {
    return;
  }
  for (u32 index = 0; index < frame.locals.size(); ++index) {
    require_assignable(index < live_locals_ ? locals_[index] : Type::top, frame.locals[index]);
  }
  require(!is_this_unready_ || has_unready_this(frame.locals),
          "a frame forgets that this is uninitialised");
}

void Verifier::flow_to(u32 target) {
  require(has_frame(target), "a branch's target has no frame");
  if (has_failed()) {
    return;
  }
  const TypeFrame& frame = frames_[marks_[target] - kFirstFrame];
  require(frame.stack.size() == depth_, "the stack is not as deep as its frame says");
  for (u32 index = 0; index < depth_ && !has_failed(); ++index) {
    require_assignable(stack_[index], frame.stack[index]);
  }
  match_locals(frame);
}

void Verifier::flow_to_handlers() {
  spend(handlers_.size());
  for (Handler& handler : handlers_) {
    if (at_ >= handler.start && at_ < handler.end && handler.checked_version != locals_version_) {
      handler.checked_version = locals_version_;
      match_locals(frames_[marks_[handler.target] - kFirstFrame]);
    }
  }
}

void Verifier::arrive(u32 at) {
  at_ = at;
  if (has_frame(at)) {
    if (is_reachable_) {
      flow_to(at);
    }
    take_on(frames_[marks_[at] - kFirstFrame]);
  } else {
    require(is_reachable_, "an instruction after a jump has no frame");
  }
  // Some rules, and the translator, look at every slot.
  spend(live_locals_ + depth_);
  flow_to_handlers();
}

void Verifier::finish() {
  require(!is_reachable_, "the code runs off its end");
}

}  // namespace vm
