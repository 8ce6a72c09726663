#include "host/options.hpp"

#include <charconv>
#include <ranges>
#include <string_view>

#include "core/basics.hpp"

namespace vm {
namespace {

class Parser {
 public:
  explicit Parser(std::span<char*> words) : words_(words) {}

  Options parse() {
    while (!words_.empty() && words_[0][0] == '-' && (options_.jar.empty() || is_preloading())) {
      word_ = next();
      if (!parse_path() && !parse_memory() && !parse_scratchpad() && !parse_switch()) {
        throw CommandError("unrecognised option " + std::string(word_));
      }
    }
    if (options_.jar.empty() && !words_.empty()) {
      options_.main_class = next();
    }
    if (is_preloading()) {
      reject_what_an_image_ignores();
    }
    std::vector<std::string>& rest = is_preloading() ? options_.kept : options_.arguments;
    rest.insert(rest.end(), words_.begin(), words_.end());
    if (is_preloading() == options_.output.empty() ||
        (!is_preloading() && !options_.kept.empty())) {
      throw CommandError("--preload needs -o FILE, and -o and --keep need --preload");
    }
    if (!is_preloading() && (!options_.omitted.empty() || options_.is_stripped)) {
      throw CommandError("--omit and --strip need --preload");
    }
    if (options_.command == Options::Command::partition ? !options_.main_class.empty()
                                                        : options_.scratchpad.step.has_value()) {
      throw CommandError("--partition runs no class, and --step needs --partition");
    }
    return options_;
  }

 private:
  bool is_preloading() const { return options_.command == Options::Command::preload; }

  void reject_what_an_image_ignores() const {
    for (const char* word : words_) {
      if (word[0] == '-') {
        throw CommandError(std::string("options go before the class, and ") + word + " follows it");
      }
    }
    if (!options_.properties.empty()) {
      throw CommandError("an image holds no properties; give -D when it is run");
    }
  }

  const char* next() {
    if (words_.empty()) {
      throw CommandError(std::string(word_) + " needs a value");
    }
    const char* word = words_[0];
    words_ = words_.subspan(1);
    return word;
  }

  // Whether the option starts so. Its value is the rest.
  bool has(std::string_view start) {
    value_ = word_.substr(std::min(start.size(), word_.size()));
    return word_.starts_with(start);
  }

  size_t size() const {
    size_t number = 0;
    const auto [rest, error] = std::from_chars(value_.begin(), value_.end(), number);
    const size_t unit = rest == value_.end() ? 0 : std::string_view(" kmgt").find(*rest | ' ');
    if (error != std::errc() || value_.end() - rest > 1 || unit == std::string_view::npos ||
        number > SIZE_MAX >> 10 * unit) {
      throw CommandError("the size in " + std::string(word_) + " is not one like 64k or 8m");
    }
    return number << 10 * unit;
  }

  bool parse_path() {
    if (word_ == "-cp" || word_ == "-classpath" || word_ == "--class-path") {
      options_.class_path = next();
    } else if (has("--class-path=")) {
      options_.class_path = value_;
    } else if (word_ == "-jar") {
      options_.jar = next();
    } else if (word_ == "--image") {
      options_.image = next();
    } else if (word_ == "-o") {
      options_.output = next();
    } else if (word_ == "--keep") {
      options_.kept.emplace_back(next());
    } else if (word_ == "--omit") {
      options_.omitted.emplace_back(next());
    } else {
      return false;
    }
    return true;
  }

  bool parse_memory() {
    if (has("-Xmx")) {
      options_.heap_bytes = size();
    } else if (has("-Xss")) {
      options_.stack_bytes = size();
    } else if (has("-XX:MaxMetaspaceSize=")) {
      options_.record_bytes = size();
    } else if (has("-Xms")) {
      // The heap is touched as it is needed, so it has no first size.
      size();
    } else {
      return false;
    }
    return true;
  }

  uint32_t scratchpad_size(std::string_view text) {
    value_ = text;
    if (size() > kMostStackBytes) {
      throw CommandError("the size in " + std::string(word_) + " is more than 1g");
    }
    return static_cast<uint32_t>(size());
  }

  bool parse_scratchpad() {
    ScratchpadOptions& scratchpad = options_.scratchpad;
    if (has("-XX:ScratchpadSize=")) {
      scratchpad.bytes = scratchpad_size(value_);
    } else if (has("-XX:ScratchpadPartitions=")) {
      scratchpad.partitions.clear();
      for (const auto part : std::views::split(std::string_view(value_), ',')) {
        scratchpad.partitions.push_back(scratchpad_size({part.begin(), part.end()}));
      }
    } else if (has("-XX:ScratchpadRecording=") && !value_.empty()) {
      scratchpad.recording = value_;
    } else if (word_ == "-verbose:scratchpad") {
      scratchpad.is_verbose = true;
    } else if (word_ == "--partition") {
      options_.command = Options::Command::partition;
      scratchpad.recording = next();
    } else if (word_ == "--step") {
      scratchpad.step = scratchpad_size(next());
    } else {
      return false;
    }
    return true;
  }

  bool parse_switch() {
    if (has("-D") && !value_.empty() && value_[0] != '=') {
      const size_t end = std::min(value_.find('='), value_.size());
      options_.properties.emplace_back(value_.substr(0, end));
      options_.properties.emplace_back(value_.substr(std::min(end + 1, value_.size())));
    } else if (word_ == "-Xstress") {
      options_.stress = true;
    } else if (word_ == "-Xclock:virtual") {
      options_.virtual_clock = true;
    } else if (word_ == "-verbose:gc") {
      options_.verbose_gc = true;
    } else if (word_ == "-verbose:memory") {
      options_.verbose_memory = true;
    } else if (word_ == "--preload") {
      options_.command = Options::Command::preload;
    } else if (word_ == "--strip") {
      options_.is_stripped = true;
    } else if (word_ == "--help" || word_ == "-help" || word_ == "-h") {
      options_.command = Options::Command::help;
    } else if (word_ == "--version" || word_ == "-version") {
      options_.command = Options::Command::version;
    } else {
      return word_ == "-Xint";
    }
    return true;
  }

  std::span<char*> words_;
  std::string_view word_;
  std::string_view value_;
  Options options_;
};

}  // namespace

const char* const kUsage = R"(usage: sdevm [OPTION...] CLASS [ARGUMENT...]
       sdevm [OPTION...] -jar FILE [ARGUMENT...]
       sdevm [OPTION...] --image FILE [CLASS [ARGUMENT...]]
       sdevm --preload -o FILE [-cp PATH] [--keep NAME]... [CLASS | -jar FILE]
       sdevm --partition RECORDING [-XX:ScratchpadSize=SIZE] [--step SIZE]

  -cp PATH                   folders and jars, with colons between them
  -DNAME=VALUE               a system property
  -XmxSIZE                   the heap: by default 256m, or what can be addressed
  -XssSIZE                   each thread's stack: by default 1m
  -XX:MaxMetaspaceSize=SIZE  classes, stacks and monitors together
  -Xstress                   collect at every allocation
  -Xclock:virtual            count a step as a microsecond, and skip idle time
  -verbose:gc                print each collection, and the longest pause
  -verbose:memory            print the memory that was used
  --keep NAME                keep a class, or CLASS.METHOD, that nothing calls
  --omit NAME                leave one out of the image, though something calls it
  --strip                    leave out the files and lines of stack traces
  --help, --version

With frames in a scratchpad:
  -XX:ScratchpadSize=SIZE            by default 4k
  -XX:ScratchpadPartitions=SIZE,...  one for each thread; with 0 or none it shares the rest
  -XX:ScratchpadRecording=FILE       record the run, for --partition
  -verbose:scratchpad                print the frames that ran there, and the bytes copied
  --step SIZE                        what --partition's sizes are multiples of
)";

Options parse_options(std::span<char*> words) {
  return Parser(words).parse();
}

}  // namespace vm
