// A class file through the loader, the verifier and the translator, and then each of its static
// methods for a few steps. The other classes that it names are the seeds.
#include <algorithm>
#include <cstring>
#include <map>
#include <random>
#include <vector>

#include "api/session.hpp"
#include "check_heap.hpp"
#include "core/descriptors.hpp"
#include "core/memory.hpp"
#include "fuzz.hpp"
#include "host/files.hpp"
#include "mutate_class.hpp"

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

namespace vm::fuzz {
namespace {

using sde::fuzz::as_text;
using sde::fuzz::require;

constexpr u64 kStepsOfCall = 500;
constexpr int kMostCalls = 8;
// Stress ends after so many collections, which are most of the cost.
constexpr int kMostCollections = 24;
// Some inputs get less room for classes than they need, which is about this for each byte.
constexpr usize kScarceBytesForByte = 16;

alignas(16) char memory[768 << 10];
sdevm* handle = nullptr;
Text own_name;
Bytes own_bytes;
int collections = 0;
// What the program has written, and how each call has ended.
std::string transcript;

const void* find_seed(void* /*context*/, const char* name, usize length, usize* size) {
  static std::map<std::string, std::optional<std::string>> seeds;
  if (Text(name, length) == own_name) {
    *size = own_bytes.size();
    return own_bytes.data();
  }
  const std::string path = SEED_CLASSES "/" + std::string(name, length) + ".class";
  auto found = seeds.find(path);
  if (found == seeds.end()) {
    std::optional<std::string> bytes = read_file(path);
    if (!bytes) {
      return nullptr;
    }
    found = seeds.emplace(path, std::move(bytes)).first;
  }
  *size = found->second->size();
  return found->second->data();
}

void after_collection(void* /*context*/, const sdevm_collection* /*collection*/) {
  disturb_heap();
  machine().config.stress = ++collections < kMostCollections && machine().config.stress;
}

bool record_output(void* /*context*/, int /*stream*/, const char* bytes, usize count) {
  transcript.append(bytes, count);
  return true;
}

sdevm_config configuration() {
  return {
      .heap_bytes = kHeapBytes,
      .find_class = find_seed,
      .write = record_output,
      .read = [](void*, char*, usize) { return 0; },
      // A step takes a millisecond, so that short sleeps end.
      .clock = [](void*) { return static_cast<i64>(machine().steps) * 1000000; },
      .idle = [](void*, i64) { machine().steps += kStepsOfCall; },
      .collected = after_collection,
  };
}

// All of a machine's state is in its memory, so a copy of that starts it anew.
void start_machine() {
  static const std::vector<char> warm = [] {
    const sdevm_config config = configuration();
    handle = sdevm_create(memory, sizeof memory, &config, nullptr);
    require(handle != nullptr, "the machine starts");
    const Session session(handle);
    add_ballast();
    require(sdevm_call(handle, "WarmUp", "run", "()V", nullptr) &&
                sdevm_run(handle, UINT64_MAX) == SDEVM_RETURNED,
            "the machine warms up");
    u32 patience = 0;
    heap_collect(&patience);
    return std::vector<char>(std::begin(memory), std::end(memory));
  }();
  std::memcpy(memory, warm.data(), sizeof memory);
  collections = 0;
  transcript.clear();
}

// False if the machine cannot take another.
bool call(Method method) {
  std::vector<sdevm_value> arguments;
  for (const Text type : Parameters(method.descriptor().text())) {
    arguments.push_back({.j = is_reference(type) ? 0 : static_cast<i64>(arguments.size() + 2)});
  }
  if (!sdevm_call(handle, std::string(method.owner().name().text()).c_str(),
                  std::string(method.name().text()).c_str(),
                  std::string(method.descriptor().text()).c_str(), arguments.data())) {
    return true;
  }
  const sdevm_status status = sdevm_run(handle, kStepsOfCall);
  transcript += std::to_string(status) + " after " + std::to_string(sdevm_steps(handle));
  if (status == SDEVM_RETURNED && !is_reference(Parameters(method.descriptor().text()).result())) {
    transcript += " with " + std::to_string(sdevm_result(handle).j);
  }
  return status == SDEVM_RETURNED || status == SDEVM_THREW;
}

// `choice` picks the first.
void call_static_methods(Class type, usize choice) {
  const std::span<classes_method_t> methods = type.methods();
  int calls = 0;
  for (usize index = 0; index < methods.size() && calls < kMostCalls; ++index) {
    const Method method = {offset_of(&methods[(choice + index) % methods.size()])};
    if (method.is(kStatic)) {
      calls = call(method) ? calls + 1 : kMostCalls;
    }
  }
}

Class load_and_translate(Bytes bytes) {
  {
    const ScratchScope scope;
    ClassFile file;
    if (!parse(bytes, "the input", file)) {
      return {};
    }
    own_name = file.name;
    own_bytes = bytes;
  }
  const Symbol name = intern(own_name);
  const Class type = name && !find_loaded(name) ? find_class(name) : Class{};
  if (!type || !loader_verify(type.offset)) {
    return {};
  }
  for (const classes_method_t& record : type.methods()) {
    if (const Method method = {offset_of(&record)}; !method.is(kAbstract) && !method.body()) {
      loader_translate(method.offset);
      clear_error();
    }
  }
  return type;
}

// False if the class is refused.
bool run(Bytes bytes, std::minstd_rand chance, bool is_stressed) {
  own_name = {};
  start_machine();
  const Session session(handle);
  if (Arena& arena = machine().memory; chance() % 8 == 0) {
    const auto room = static_cast<usize>(arena.high - arena.low);
    arena.high -= (room - chance() % (kScarceBytesForByte * bytes.size() + 1) % room) / 16 * 16;
  }
  const Class type = load_and_translate(bytes);
  if (!type) {
    return false;
  }
  machine().config.stress = is_stressed;
  // A nested class is used by the one around it.
  const Class outer = find_class(own_name.substr(0, own_name.find('$')));
  clear_error();
  const Class entry = outer && chance() % 4 != 0 ? outer : type;
  call_static_methods(entry, chance());
  check_heap();
  return true;
}

void try_input(Bytes bytes) {
  // The input decides its own conditions, so that it can be replayed.
  std::minstd_rand chance(std::hash<Text>()(as_text(bytes.data(), bytes.size())));
  const bool tries_stress = chance() % 4 == 0;
  // A run without a collection was never short of heap.
  if (run(bytes, chance, false) && tries_stress && collections == 0) {
    const std::string plain = transcript;
    run(bytes, chance, true);
    require(transcript == plain, "collections change nothing that a program does");
  }
}

std::string mutate(Bytes bytes, unsigned seed) {
  start_machine();
  const Session session(handle);
  ClassFile file;
  return parse(bytes, "the input", file) ? mutate_class(file, seed) : "";
}

}  // namespace
}  // namespace vm::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  vm::fuzz::try_input({data, size});
  return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t room, unsigned seed) {
  const std::string mutant = seed % 8 != 0 ? vm::fuzz::mutate({data, size}, seed) : "";
  if (mutant.empty() || mutant.size() > room) {
    return LLVMFuzzerMutate(data, size, room);
  }
  std::copy(mutant.begin(), mutant.end(), data);
  return mutant.size();
}
