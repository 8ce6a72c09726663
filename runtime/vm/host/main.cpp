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

[[noreturn]] void end_in_deadlock() {
  std::fputs("Error: every thread waits, and nothing can wake one\n", stderr);
  std::exit(EXIT_FAILURE);
}

void skip_time(void* context, int64_t deadline) {
  if (deadline == SDEVM_NEVER) {
    end_in_deadlock();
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
    throw CommandError("the image " + path + kUnreadable);
  }
  const size_t pages = (image->size() / kLargestPage + 1) * kLargestPage;
  const std::span<char> memory = reserve(pages + bytes);
  std::ranges::copy(*image, memory.begin());
  mprotect(memory.data(), pages, PROT_READ);
  config.image = memory.data();
  config.image_bytes = image->size();
  return memory.subspan(pages);
}

// Gives the main class.
std::string open_class_path(const Options& options, ClassPath& class_path) {
  if (options.jar.empty()) {
    const char* variable = std::getenv("CLASSPATH");
    class_path.add_all(options.class_path.value_or(variable != nullptr ? variable : "."));
    return options.main_class;
  }
  const Jar* jar = class_path.add(options.jar);
  if (jar == nullptr) {
    std::error_code missing;
    throw CommandError(std::filesystem::exists(options.jar, missing)
                           ? "java.lang.ClassFormatError: invalid or corrupt jarfile " + options.jar
                           : "unable to access jarfile " + options.jar);
  }
  if (jar->has(Jar::kManifest) && !jar->read(Jar::kManifest)) {
    throw CommandError("the manifest of " + options.jar + kUnreadable);
  }
  std::string main_class = jar->manifest_value("Main-Class");
  if (main_class.empty()) {
    throw CommandError("no Main-Class in the manifest of " + options.jar);
  }
  return main_class;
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

std::vector<const char*> as_list(const std::vector<std::string>& texts) {
  std::vector<const char*> list(texts.size() + 1);
  std::ranges::transform(texts, list.begin(), &std::string::c_str);
  return list;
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

int run(const Options& options) {
  Host host;
  const std::string main_class = open_class_path(options, host.class_path);
  if (main_class.empty() && options.image.empty()) {
    std::fputs(kUsage, stderr);
    return EXIT_FAILURE;
  }
  sdevm_config config = configure(options, host);
  Scratchpad scratchpad(options.scratchpad);
  config.scratchpad = scratchpad.settings();
  const size_t bytes = memory_bytes(options, config);
  const std::span<char> memory =
      options.image.empty() ? reserve(bytes) : reserve_after_image(options.image, bytes, config);
  const char* why = nullptr;
  host.machine = sdevm_create(memory.data(), memory.size(), &config, &why);
  if (host.machine == nullptr) {
    throw CommandError((options.image.empty() ? "cannot start" : options.image) + ": " + why);
  }
  if (!sdevm_launch(host.machine, main_class.empty() ? nullptr : main_class.c_str(),
                    as_list(options.arguments).data(), as_list(options.properties).data())) {
    throw CommandError("could not find or load main class " + main_class +
                       "\nCaused by: " + sdevm_error(host.machine));
  }
  scratchpad.start();
  sdevm_status status = SDEVM_PAUSED;
  while (status == SDEVM_PAUSED) {
    status = sdevm_run(host.machine, UINT64_MAX);
  }
  print_totals(options, config, host);
  scratchpad.finish();
  if (status == SDEVM_IDLE) {
    end_in_deadlock();
  }
  if (status != SDEVM_EXITED) {
    char name[256];
    sdevm_class_name(host.machine, sdevm_result(host.machine).ref, name, sizeof name);
    throw CommandError(std::string("the launcher ended in ") + name);
  }
  return sdevm_result(host.machine).i;
}

int make_image(const Options& options) {
  Host host;
  const PreloadRequest request = {configure(options, host),
                                  open_class_path(options, host.class_path), options.kept,
                                  options.omitted, options.is_stripped};
  if (request.main_class.empty() && request.kept.empty()) {
    throw CommandError("--preload needs a main class, or --keep");
  }
  const Preloaded result = preload(reserve(memory_bytes(options, request.config)), request);
  if (!result.error.empty()) {
    throw CommandError(result.error);
  }
  for (const std::string& warning : result.warnings) {
    std::fprintf(stderr, "Warning: if it is reached, some code throws %s\n", warning.c_str());
  }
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
    std::fprintf(stderr, "Error: %s\n", error.what());
    return EXIT_FAILURE;
  }
}
