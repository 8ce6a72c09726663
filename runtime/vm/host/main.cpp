// sdevm: runs a Java program as the java command does, or makes an image of one.
#include <sys/mman.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <filesystem>

#include "host/class_path.hpp"
#include "host/files.hpp"
#include "host/main_class.hpp"
#include "host/options.hpp"
#include "host/partitions.hpp"
#include "host/scratchpad.hpp"
#include "preloader/preloader.hpp"
#include "sdevm.h"

namespace vm {
namespace {

constexpr size_t kDefaultHeapBytes = size_t{256} << 20;
// Address space only: a page is memory once it is touched.
constexpr size_t kDefaultRecordBytes = sizeof(size_t) > 4 ? 0xE0000000 : 0x10000000;
constexpr size_t kLargestPage = 64 << 10;
constexpr int64_t kStepNanoseconds = 1000;

// What the machine's hooks share.
struct Host {
  ClassPath class_path;
  sdevm* machine = nullptr;
  Scratchpad* scratchpad = nullptr;
  int64_t skipped_nanoseconds = 0;
  size_t collections = 0;
  int64_t longest_pause = 0;
};

Host& host_of(void* context) {
  return *static_cast<Host*>(context);
}

const void* find_class(void* context, const char* name, size_t length, size_t* size) {
  return host_of(context).class_path.find({name, length}, size);
}

int64_t virtual_time(void* context) {
  const Host& host = host_of(context);
  const uint64_t steps = host.machine != nullptr ? sdevm_steps(host.machine) : 0;
  return static_cast<int64_t>(steps) * kStepNanoseconds + host.skipped_nanoseconds;
}

void print_error(const char* text) {
  std::fprintf(stderr, "Error: %s\n", text);
}

// A hook calls this, and no exception may pass through the machine.
[[noreturn]] void end_in_deadlock(const Host& host) {
  try {
    host.scratchpad->finish();
  } catch (const CommandError& error) {
    print_error(error.what());
  }
  print_error("every thread waits, and nothing can wake one");
  std::exit(EXIT_FAILURE);
}

void skip_time(void* context, int64_t deadline) {
  if (deadline == SDEVM_NEVER) {
    end_in_deadlock(host_of(context));
  }
  host_of(context).skipped_nanoseconds += std::max<int64_t>(deadline - virtual_time(context), 0);
}

double milliseconds(int64_t nanoseconds) {
  return static_cast<double>(nanoseconds) / 1e6;
}

void print_collection(void* context, const sdevm_collection* collection) {
  Host& host = host_of(context);
  host.longest_pause = std::max(host.longest_pause, collection->pause_nanoseconds);
  std::fprintf(stderr, "[gc %zu: %s, %zu -> %zu bytes, pause %.3f ms]\n", ++host.collections,
               collection->kind, collection->bytes_before, collection->bytes_after,
               milliseconds(collection->pause_nanoseconds));
}

std::span<char> reserve(size_t bytes) {
  void* memory = mmap(nullptr, bytes, PROT_READ | PROT_WRITE,
                      MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (memory == MAP_FAILED) {
    throw CommandError("cannot reserve " + std::to_string(bytes) +
                       " bytes of address space; lower -Xmx or -XX:MaxMetaspaceSize");
  }
  return {static_cast<char*>(memory), bytes};
}

// An image lies just before the machine's memory, and is read-only, as it is in flash.
std::span<char> reserve_after_image(const std::string& path, size_t bytes, sdevm_config& config) {
  const std::optional<std::string> image = read_file(path);
  if (!image) {
    std::error_code error;
    const bool has_size = std::filesystem::file_size(path, error) != UINTMAX_MAX;
    throw CommandError(has_size ? "the image " + path + kUnreadable
                                : "cannot read the image " + path + ": " + error.message());
  }
  const size_t pages = (image->size() / kLargestPage + 1) * kLargestPage;
  const std::span<char> memory = reserve(pages + bytes);
  std::ranges::copy(*image, memory.begin());
  mprotect(memory.data(), pages, PROT_READ);
  config.image = memory.data();
  config.image_bytes = image->size();
  return memory.subspan(pages);
}

sdevm_config configure(const Options& options, Host& host) {
  sdevm_config config = {};
  config.heap_bytes =
      options.heap_bytes.value_or(std::min(kDefaultHeapBytes, sdevm_heap_capacity()));
  if (config.heap_bytes > sdevm_heap_capacity()) {
    throw CommandError("this configuration addresses a heap of at most " +
                       std::to_string(sdevm_heap_capacity() >> 10) + "k");
  }
  config.stack_bytes = options.stack_bytes;
  config.stress = options.stress;
  config.context = &host;
  config.find_class = find_class;
  config.collected = options.verbose_gc ? print_collection : nullptr;
  config.clock = options.virtual_clock ? virtual_time : nullptr;
  config.idle = options.virtual_clock ? skip_time : nullptr;
  return config;
}

size_t memory_bytes(const Options& options, const sdevm_config& config) {
  return sdevm_heap_footprint(config.heap_bytes) +
         std::min(options.record_bytes.value_or(kDefaultRecordBytes), kDefaultRecordBytes);
}

void print_totals(const Options& options, const sdevm_config& config, const Host& host) {
  if (options.verbose_gc) {
    std::fprintf(stderr, "[gc: %zu collections, longest pause %.3f ms]\n", host.collections,
                 milliseconds(host.longest_pause));
  }
  if (options.verbose_memory) {
    std::fprintf(stderr, "[memory: heap and its tables %zu bytes, classes and stacks %zu bytes]\n",
                 sdevm_heap_footprint(config.heap_bytes), sdevm_bytes_beside_heap(host.machine));
  }
}

sdevm* create(std::span<char> memory, const sdevm_config& config, const Options& options) {
  const char* why = nullptr;
  sdevm* machine = sdevm_create(memory.data(), memory.size(), &config, &why);
  if (machine == nullptr) {
    throw CommandError((options.image.empty() ? "cannot start" : options.image) + ": " + why);
  }
  return machine;
}

int run(const Options& options) {
  Host host;
  const std::string main_class = open_class_path(options, host.class_path);
  if (main_class.empty() && options.image.empty()) {
    std::fputs(kUsage, stderr);
    return EXIT_FAILURE;
  }
  sdevm_config config = configure(options, host);
  Scratchpad scratchpad(options.scratchpad);
  host.scratchpad = &scratchpad;
  config.scratchpad = scratchpad.settings();
  const size_t bytes = memory_bytes(options, config);
  const std::span<char> memory =
      options.image.empty() ? reserve(bytes) : reserve_after_image(options.image, bytes, config);
  host.machine = create(memory, config, options);
  launch_main_class(host.machine, main_class, options);
  scratchpad.start();
  sdevm_status status = SDEVM_PAUSED;
  while (status == SDEVM_PAUSED) {
    status = sdevm_run(host.machine, UINT64_MAX);
  }
  print_totals(options, config, host);
  if (status == SDEVM_IDLE) {
    end_in_deadlock(host);
  }
  scratchpad.finish();
  if (status != SDEVM_EXITED) {
    char name[256];
    sdevm_class_name(host.machine, sdevm_result(host.machine).ref, name, sizeof name);
    throw CommandError(std::string("the launcher ended in ") + name);
  }
  return sdevm_result(host.machine).i;
}

// No input is an image, so this also keeps the jars and classes that were read.
void refuse_to_replace_other_file(const std::string& path) {
  std::error_code missing;
  if (!std::filesystem::exists(path, missing)) {
    return;
  }
  const std::optional<std::string> old = read_file(path);
  if (!old || !(old->empty() || is_image(*old))) {
    throw CommandError("cannot write " + path + ": it exists, and is not an image");
  }
}

// So that a main class that could not be started is refused now, and not on the device.
void rehearse_launch(const PreloadRequest& request, const Options& options) {
  const std::span<char> memory = reserve(memory_bytes(options, request.config));
  launch_main_class(create(memory, request.config, options), request.main_class, options);
  munmap(memory.data(), memory.size());
}

int make_image(const Options& options) {
  Host host;
  const PreloadRequest request = {configure(options, host),
                                  open_class_path(options, host.class_path), options.kept,
                                  options.omitted, options.is_stripped};
  if (request.main_class.empty() && request.kept.empty()) {
    throw CommandError("--preload needs a main class, or --keep");
  }
  if (!request.main_class.empty()) {
    rehearse_launch(request, options);
  }
  const Preloaded result = preload(reserve(memory_bytes(options, request.config)), request);
  if (!result.error.empty()) {
    throw CommandError(result.error);
  }
  for (const std::string& warning : result.warnings) {
    std::fprintf(stderr, "Warning: if it is reached, some code throws %s\n", warning.c_str());
  }
  refuse_to_replace_other_file(options.output);
  if (!replace_file(options.output, result.image)) {
    throw CommandError("cannot write " + options.output + ": " + std::strerror(errno));
  }
  return EXIT_SUCCESS;
}

int obey(const Options& options) {
  switch (options.command) {
    case Options::Command::run:
      return run(options);
    case Options::Command::preload:
      return make_image(options);
    case Options::Command::partition:
      print_partitions(options.scratchpad);
      break;
    case Options::Command::help:
      std::fputs(kUsage, stdout);
      break;
    case Options::Command::version:
      std::puts("sdevm " SDEVM_VERSION);
  }
  return EXIT_SUCCESS;
}

}  // namespace
}  // namespace vm

int main(int count, char** words) {
  // As on the JDK, a closed pipe is a failed write.
  std::signal(SIGPIPE, SIG_IGN);
  try {
    return vm::obey(vm::parse_options({words + 1, words + count}));
  } catch (const std::exception& error) {
    vm::print_error(error.what());
    return EXIT_FAILURE;
  }
}
