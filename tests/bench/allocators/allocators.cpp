// Times generated `new` and `delete` with each allocator. Only the allocator differs between the
// runs of a workload: each is known to the compiler at the call, and `new` zeroes for all alike.
#include <benchmark/benchmark.h>
#include <dlfcn.h>
#include <mimalloc.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <numeric>
#include <random>
#include <string>
#include <vector>

#include "mix.h"

namespace {

constexpr std::size_t kBufferBytes = std::size_t{64} << 20;

// Rounds take turns among this many scripts, so that a branch predictor cannot learn one.
constexpr std::size_t kScriptedObjects = 1 << 16;

struct Buffer {
  Buffer() = default;
  Buffer(const Buffer&) = delete;
  Buffer& operator=(const Buffer&) = delete;
  ~Buffer() { std::free(memory); }

  void* memory = std::malloc(kBufferBytes);
};

struct Pool {
  Pool() { sde_pool_init(&pool, buffer.memory, kBufferBytes); }
  sde_allocator allocator() { return sde_pool_allocator(&pool); }
  void end_round() {}

  Buffer buffer;
  sde_pool pool;
};

struct Arena {
  Arena() { sde_arena_init(&arena, buffer.memory, kBufferBytes); }
  sde_allocator allocator() { return sde_arena_allocator(&arena); }
  void end_round() { sde_arena_reset(&arena, 0); }

  Buffer buffer;
  sde_arena arena;
};

struct Glibc {
  sde_allocator allocator() { return sde_heap(); }
  void end_round() {}
};

// Its quickest entry points: a heap in hand spares the thread-local look-up.
struct Mimalloc {
  static void* allocate(void* state, std::size_t size, std::size_t /*alignment*/) {
    auto* heap = static_cast<mi_heap_t*>(state);
    return size <= MI_SMALL_SIZE_MAX ? mi_heap_malloc_small(heap, size)
                                     : mi_heap_malloc(heap, size);
  }
  static void release(void* /*state*/, void* memory, std::size_t /*size*/,
                      std::size_t /*alignment*/) {
    mi_free(memory);
  }

  sde_allocator allocator() { return {allocate, release, heap}; }
  void end_round() {}

  mi_heap_t* heap = mi_heap_get_default();
};

// A row holds one object of each type of a workload.
template <std::size_t kTypes>
using Row = std::array<void*, kTypes>;

// What one step of a round does: the lengths that it allocates, and from which row it deletes the
// object of each type.
template <std::size_t kTypes>
struct Step {
  std::array<std::uint8_t, kTypes + 1> lengths;
  std::array<std::uint16_t, kTypes> victims;
};

struct StaticTypes {
  static constexpr std::size_t kTypes = 6;

  static void choose_lengths(Step<kTypes>& /*step*/, std::mt19937& /*random*/) {}

  template <typename Source>
  static void create(Source& source, const Step<kTypes>& /*step*/, Row<kTypes>& row) {
    row[0] = mix_number_new(source.allocator());
    row[1] = mix_pair_new(source.allocator());
    row[2] = mix_entry_new(source.allocator());
    row[3] = mix_node_new(source.allocator());
    row[4] = mix_frame_new(source.allocator());
    row[5] = mix_session_new(source.allocator());
  }

  template <typename Source>
  static void destroy(Source& source, const Step<kTypes>& step, const Row<kTypes>* rows) {
    mix_number_delete(source.allocator(), rows[step.victims[0]][0]);
    mix_pair_delete(source.allocator(), rows[step.victims[1]][1]);
    mix_entry_delete(source.allocator(), rows[step.victims[2]][2]);
    mix_node_delete(source.allocator(), rows[step.victims[3]][3]);
    mix_frame_delete(source.allocator(), rows[step.victims[4]][4]);
    mix_session_delete(source.allocator(), rows[step.victims[5]][5]);
  }
};

struct DynamicTypes {
  static constexpr std::size_t kTypes = 4;

  // Most objects are short, and a few are several times the mean.
  static void choose_lengths(Step<kTypes>& step, std::mt19937& random) {
    constexpr std::array<double, kTypes + 1> kMeans = {24, 6, 3, 8, 8};
    for (std::size_t index = 0; index < kMeans.size(); ++index) {
      std::geometric_distribution<int> length(1 / (kMeans[index] + 1));
      step.lengths[index] = static_cast<std::uint8_t>(std::min(length(random), 255));
    }
  }

  template <typename Source>
  static void create(Source& source, const Step<kTypes>& step, Row<kTypes>& row) {
    row[0] = mix_text_new(source.allocator(), step.lengths[0]);
    row[1] = mix_tuple_new(source.allocator(), step.lengths[1]);
    row[2] = mix_closure_new(source.allocator(), step.lengths[2]);
    row[3] = mix_record_new(source.allocator(), step.lengths[3], step.lengths[4]);
  }

  template <typename Source>
  static void destroy(Source& source, const Step<kTypes>& step, const Row<kTypes>* rows) {
    mix_text_delete(source.allocator(), rows[step.victims[0]][0]);
    mix_tuple_delete(source.allocator(), rows[step.victims[1]][1]);
    mix_closure_delete(source.allocator(), rows[step.victims[2]][2]);
    mix_record_delete(source.allocator(), rows[step.victims[3]][3]);
  }
};

template <typename Workload>
std::vector<Step<Workload::kTypes>> make_script(std::size_t row_count, std::mt19937& random) {
  std::vector<Step<Workload::kTypes>> script(row_count);
  std::vector<std::uint16_t> order(row_count);
  std::iota(order.begin(), order.end(), std::uint16_t{0});
  for (std::size_t type = 0; type < Workload::kTypes; ++type) {
    std::shuffle(order.begin(), order.end(), random);
    for (std::size_t row = 0; row < row_count; ++row) {
      script[row].victims[type] = order[row];
    }
  }
  for (auto& step : script) {
    Workload::choose_lengths(step, random);
  }
  return script;
}

// A round allocates the live objects, and then deletes them all.
template <typename Workload, typename Source>
void run_rounds(benchmark::State& state) {
  constexpr std::size_t kTypes = Workload::kTypes;
  const auto live_objects = static_cast<std::size_t>(state.range(0));
  std::vector<Row<kTypes>> rows(live_objects / kTypes);
  std::vector<std::vector<Step<kTypes>>> scripts(kScriptedObjects / live_objects);
  std::mt19937 random(1);
  for (auto& script : scripts) {
    script = make_script<Workload>(rows.size(), random);
  }

  Source source;
  // As in a program, the allocator's state is in memory, where other code could see it.
  benchmark::DoNotOptimize(&source);
  std::size_t turn = 0;
  for ([[maybe_unused]] auto iteration : state) {
    const auto& script = scripts[turn++ % scripts.size()];
    Row<kTypes>* const first = rows.data();
    Row<kTypes>* row = first;
    for (const auto& step : script) {
      Workload::create(source, step, *row++);
      benchmark::ClobberMemory();
    }
    for (const auto& step : script) {
      Workload::destroy(source, step, first);
      benchmark::ClobberMemory();
    }
    source.end_round();
  }

  if (std::ranges::count(rows.back(), nullptr) != 0) {
    state.SkipWithError("the allocator ran out of memory");
  }
  state.counters["objects"] = static_cast<double>(rows.size() * kTypes);
}

template <typename Workload>
void register_workload(const std::string& name) {
  const auto add = [&](const char* allocator, void (*function)(benchmark::State&)) {
    benchmark::RegisterBenchmark((name + "/" + allocator).c_str(), function)->Arg(600)->Arg(6000);
  };
  add("pool", run_rounds<Workload, Pool>);
  add("arena", run_rounds<Workload, Arena>);
  add("glibc", run_rounds<Workload, Glibc>);
  add("mimalloc", run_rounds<Workload, Mimalloc>);
}

// libmimalloc defines malloc too, and wins if it is linked first.
bool malloc_is_from_glibc() {
  void* libc = dlopen("libc.so.6", RTLD_NOW | RTLD_NOLOAD);
  return libc != nullptr && dlsym(libc, "malloc") == dlsym(RTLD_DEFAULT, "malloc");
}

}  // namespace

int main(int argc, char** argv) {
  if (!malloc_is_from_glibc()) {
    std::fputs("malloc is not glibc's: link libc before libmimalloc\n", stderr);
    return 1;
  }
  register_workload<StaticTypes>("static");
  register_workload<DynamicTypes>("dynamic");
  benchmark::Initialize(&argc, argv);
  benchmark::AddCustomContext("mimalloc", std::to_string(mi_version()));
  benchmark::RunSpecifiedBenchmarks();
}
