// The machine's native methods: class, name and function. Images hold their indices, so a new one
// goes last.
#pragma once

#include "natives/natives.hpp"

#define VM_NATIVES(X)                                           \
  X("java/lang/System", arraycopy, copy_array)                  \
  X("sde/internal/Vm", fill, fill_array)                        \
  X("sde/internal/Vm", mismatch, find_mismatch)                 \
  X("sde/internal/Vm", hashChars, hash_chars)                   \
  X("sde/internal/Vm", findChar, find_char)                     \
  X("sde/internal/Vm", narrow, narrow_chars)                    \
  X("sde/internal/Vm", widen, widen_bytes)                      \
  X("sde/internal/Vm", lengthOf, length_of_array)               \
  X("sde/internal/Vm", write, write_bytes)                      \
  X("sde/internal/Vm", read, read_bytes)                        \
  X("sde/internal/Vm", identityHash, hash_of_object)            \
  X("sde/internal/Vm", newInstance, make_instance)              \
  X("sde/internal/Vm", newArray, make_array)                    \
  X("sde/internal/Vm", copyFields, copy_fields)                 \
  X("sde/internal/Vm", math, compute)                           \
  X("sde/internal/Vm", writeFailure, write_failure)             \
  X("sde/internal/Vm", nanoTime, read_clock)                    \
  X("sde/internal/Vm", currentTimeMillis, read_date)            \
  X("sde/internal/Vm", collect, collect_now)                    \
  X("sde/internal/Vm", heapBytes, heap_bytes)                   \
  X("sde/internal/Vm", usedBytes, used_bytes)                   \
  X("sde/internal/Vm", halt, halt)                              \
  X("sde/internal/Vm", root, get_root)                          \
  X("sde/internal/Vm", claimRoot, claim_root)                   \
  X("sde/internal/Vm", clearRoot, clear_root)                   \
  X("sde/internal/Vm", invoke, invoke)                          \
  X("sde/internal/Vm", invokeForObject, invoke_for_object)      \
  X("sde/internal/Types", of, type_of)                          \
  X("sde/internal/Types", modifiers, type_modifiers)            \
  X("sde/internal/Types", isPrimitive, type_is_primitive)       \
  X("sde/internal/Types", superclass, type_super)               \
  X("sde/internal/Types", component, type_component)            \
  X("sde/internal/Types", isSubtype, type_is_subtype)           \
  X("sde/internal/Types", primitive, primitive_type)            \
  X("sde/internal/Types", decode, decode_symbol)                \
  X("sde/internal/Types", nameSymbol, type_name)                \
  X("sde/internal/Types", innerNameSymbol, type_inner_name)     \
  X("sde/internal/Types", sourceFileSymbol, type_source_file)   \
  X("sde/internal/Types", isHidden, type_is_hidden)             \
  X("sde/internal/Types", classType, mirror_type)               \
  X("sde/internal/Types", setMirrored, set_mirrored)            \
  X("sde/internal/Types", mirrorCell, mirror_cell)              \
  X("sde/internal/Types", lockCell, lock_cell)                  \
  X("sde/internal/Types", state, type_progress)                 \
  X("sde/internal/Types", setState, set_type_progress)          \
  X("sde/internal/Types", link, link_type)                      \
  X("sde/internal/Types", prerequisite, type_prerequisite)      \
  X("sde/internal/Types", initializer, type_initializer)        \
  X("sde/internal/Types", valuesMethod, type_values)            \
  X("sde/internal/Trace", walk, walk_stack)                     \
  X("sde/internal/Trace", owner, method_owner)                  \
  X("sde/internal/Trace", nameSymbol, method_name)              \
  X("sde/internal/Trace", line, method_line)                    \
  X("sde/internal/Task", current, current_task)                 \
  X("sde/internal/Task", adopt, adopt_task)                     \
  X("sde/internal/Task", start, start_task)                     \
  X("sde/internal/Task", state, task_state)                     \
  X("sde/internal/Task", setPriority, set_task_priority)        \
  X("sde/internal/Task", interrupt, interrupt_task)             \
  X("sde/internal/Task", yieldTurn, yield_turn)                 \
  X("sde/internal/Task", sleep, sleep_until)                    \
  X("sde/internal/Task", await, await_signal)                   \
  X("sde/internal/Task", signal, send_signal)                   \
  X("sde/internal/Task", holds, holds_lock)                     \
  X("sde/internal/Task", awaitOthers, await_other_tasks)        \
  X("sde/internal/Task", awaitRelease, await_release)           \
  X("sde/internal/Task", addReleases, add_releases)             \
  X("sde/internal/Task", listen, listen_for_events)             \
  X("sde/internal/Task", setInheritance, set_inheritance)       \
  X("sde/internal/Task", isRealTime, is_real_time)              \
  X("sde/internal/Traps", end, end_task)                        \
  X("sde/internal/Traps", keepSpare, keep_spare)                \
  X("sde/internal/Traps", callForPrimitive, call_for_primitive) \
  X("sde/internal/Traps", callForObject, call_for_object)       \
  X("sde/internal/Traps", returned, call_returned)              \
  X("sde/internal/Traps", threw, call_threw)

namespace vm::natives {

#define VM_DECLARE_NATIVE(owner, name, function) Next function(Native call);
VM_NATIVES(VM_DECLARE_NATIVE)
#undef VM_DECLARE_NATIVE

}  // namespace vm::natives
