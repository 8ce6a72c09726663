// Making a machine, running it, and calling it from an interrupt handler.
#include "api/lifetime.hpp"

#include <memory>

#include "api/session.hpp"
#include "core/image.hpp"
#include "core/memory.hpp"
#include "core/monitors.hpp"
#include "core/stack.hpp"
#include "interpreter/run.hpp"

namespace vm {
namespace {

constexpr usize kAlignment = 16;
constexpr usize kLeastHeapBytes = 1024;
// Offsets of 32 bits must reach all of it, from an image that may lie before it.
constexpr usize kMostRecordBytes = 0xF0000000;

Machine& machine_of(sdevm* handle) {
  return *reinterpret_cast<Machine*>(handle);
}

const Machine& machine_of(const sdevm* handle) {
  return *reinterpret_cast<const Machine*>(handle);
}

void interrupt(Machine& vm) {
  __atomic_store_n(&vm.is_interrupted, true, __ATOMIC_SEQ_CST);
}

const char* find_fault(const sdevm_config& config) {
  if (config.heap_bytes < kLeastHeapBytes) {
    return "the heap is smaller than 1 KB";
  }
  if (config.heap_bytes > heap_capacity()) {
    return "the heap is larger than this configuration can address";
  }
  if (config.stack_bytes != 0 &&
      (config.stack_bytes < kLeastStackBytes || config.stack_bytes > kMostStackBytes)) {
    return "a stack takes from 2 KB to 1 GB";
  }
  return nullptr;
}

bool start(sdevm* handle) {
  const Session session(handle);
  Machine& vm = machine();
  const std::span image(static_cast<const u8*>(vm.config.image), vm.config.image_bytes);
  if (!frames_start() || (image.data() != nullptr && !open_image(image)) || !loader_start()) {
    return false;
  }
  vm.spare_error = new_handle({});
  vm.call.result_handle = new_handle({});
  return grow_monitor_table() && !has_failed();
}

}  // namespace

const char* lay_out_machine(void* memory, usize size, const sdevm_config& config, sdevm** made) {
  if (const char* fault = find_fault(config)) {
    return fault;
  }
  const usize heap_bytes = round_up(heap_footprint(config.heap_bytes), kAlignment);
  const usize own_bytes = round_up(sizeof(Machine), kAlignment);
  if (memory == nullptr ||
      std::align(kAlignment, own_bytes + heap_bytes, memory, size) == nullptr) {
    return "the memory is too small for the heap";
  }
  // The heap comes last, so that the records lie near an image that is mapped before them.
  char* first = static_cast<char*>(memory) + own_bytes;
  const usize rest = (size - own_bytes - heap_bytes) / kAlignment * kAlignment;
  char* end = first + std::min(rest, kMostRecordBytes);
  Machine& vm = *new (memory) Machine();
  vm.config = config;
  vm.config.stack_bytes =
      config.stack_bytes != 0 ? config.stack_bytes / kSlotBytes * kSlotBytes : kDefaultStackBytes;
  vm.memory = {first, end};
  vm.record_arena = &vm.memory;
  vm.static_arena = &vm.memory;
  vm.inherits_priority = true;
  *made = reinterpret_cast<sdevm*>(&vm);
  const Session session(*made);
  heap_start(end, config.heap_bytes);
  return nullptr;
}

}  // namespace vm

using namespace vm;

size_t sdevm_heap_capacity(void) {
  return heap_capacity();
}

size_t sdevm_heap_footprint(size_t heap_bytes) {
  return heap_footprint(heap_bytes);
}

sdevm* sdevm_create(void* memory, size_t size, const sdevm_config* config, const char** why) {
  sdevm* made = nullptr;
  const char* fault = lay_out_machine(memory, size, *config, &made);
  if (fault == nullptr && !start(made)) {
    fault = sdevm_error(made);
  }
  if (why != nullptr) {
    *why = fault;
  }
  return fault == nullptr ? made : nullptr;
}

const char* sdevm_error(const sdevm* vm) {
  return machine_of(vm).error.text;
}

void* sdevm_context(const sdevm* vm) {
  return machine_of(vm).config.context;
}

size_t sdevm_bytes_beside_heap(const sdevm* vm) {
  return static_cast<usize>(machine_of(vm).memory.low - reinterpret_cast<const char*>(vm));
}

bool sdevm_add_class(sdevm* vm, const void* bytes, size_t size) {
  const Session session(vm);
  return loader_add(static_cast<const u8*>(bytes), size);
}

sdevm_status sdevm_run(sdevm* vm, uint64_t steps) {
  const Session session(vm);
  // The interpreter never runs inside itself.
  return machine().thread != nullptr ? SDEVM_PAUSED : run(steps);
}

uint64_t sdevm_steps(const sdevm* vm) {
  const Machine& state = machine_of(vm);
  return state.steps + static_cast<u32>(state.fuel_given - state.fuel);
}

sdevm_value sdevm_result(const sdevm* vm) {
  return machine_of(vm).call.result;
}

void sdevm_fire(sdevm* vm, unsigned event) {
  if (event < SDEVM_EVENT_COUNT) {
    __atomic_fetch_add(&machine_of(vm).fired_counts[event], 1, __ATOMIC_RELEASE);
    __atomic_fetch_or(&machine_of(vm).fired_events, 1U << event, __ATOMIC_SEQ_CST);
    interrupt(machine_of(vm));
  }
}

void sdevm_wake(sdevm* vm) {
  __atomic_store_n(&machine_of(vm).is_woken, true, __ATOMIC_SEQ_CST);
  interrupt(machine_of(vm));
}

bool sdevm_is_due(const sdevm* vm) {
  return __atomic_load_n(&machine_of(vm).is_interrupted, __ATOMIC_SEQ_CST);
}
