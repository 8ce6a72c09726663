#include "host/class_path.hpp"

#include <algorithm>
#include <filesystem>

#include "host/files.hpp"

namespace vm {
namespace {

namespace fs = std::filesystem;

std::vector<std::string> split(std::string_view text, char separator) {
  std::vector<std::string> parts;
  for (size_t start = 0; start <= text.size();) {
    const size_t end = std::min(text.find(separator, start), text.size());
    parts.emplace_back(text.substr(start, end - start));
    start = end + 1;
  }
  return parts;
}

std::vector<std::string> jars_in(const std::string& folder) {
  std::vector<std::string> jars;
  std::error_code ignored;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
    if (entry.path().extension() == ".jar" || entry.path().extension() == ".JAR") {
      jars.push_back(entry.path());
    }
  }
  std::ranges::sort(jars);
  return jars;
}

// The manifest's entries are relative URLs.
std::string path_of_url(const std::string& url) {
  std::string path;
  for (size_t at = url.starts_with("file:") ? 5 : 0; at < url.size(); ++at) {
    if (url[at] == '%' && url.size() - at > 2) {
      path += static_cast<char>(std::strtol(url.substr(at + 1, 2).c_str(), nullptr, 16));
      at += 2;
    } else {
      path += url[at];
    }
  }
  return path;
}

}  // namespace

void ClassPath::add_all(std::string_view entries) {
  for (const std::string& entry : split(entries, ':')) {
    if (entry == "*" || entry.ends_with("/*")) {
      for (const std::string& jar : jars_in(entry.substr(0, entry.size() - 1) + ".")) {
        add(jar);
      }
    } else {
      add(entry.empty() ? "." : entry);
    }
  }
}

const Jar* ClassPath::add(const std::string& path) {
  std::error_code missing;
  const fs::path real = fs::canonical(path, missing);
  if (missing || std::ranges::find(entries_, real.string(), &Entry::path) != entries_.end()) {
    return nullptr;
  }
  if (fs::is_directory(real, missing)) {
    entries_.push_back({real, nullptr});
    return nullptr;
  }
  std::unique_ptr<Jar> opened = Jar::open(real);
  const Jar* jar = opened.get();
  if (jar == nullptr) {
    damaged_jar_ = path;
    return nullptr;
  }
  entries_.push_back({real, std::move(opened)});
  for (const std::string& url : split(jar->manifest_value("Class-Path"), ' ')) {
    if (!url.empty()) {
      add(real.parent_path() / path_of_url(url));
    }
  }
  return jar;
}

std::optional<ClassPath::Found> ClassPath::search(const std::string& file) const {
  for (const Entry& entry : entries_) {
    const std::string path = entry.path + "/" + file;
    std::error_code missing;
    if (entry.jar != nullptr ? entry.jar->has(file) : fs::is_regular_file(path, missing)) {
      std::optional<std::string> bytes =
          entry.jar != nullptr ? entry.jar->read(file) : read_file(path);
      return bytes && !bytes->empty() ? Found{std::move(*bytes), true}
                                      : Found{path + kUnreadable, false};
    }
  }
  if (damaged_jar_) {
    return Found{"it may be in " + *damaged_jar_ + ", which is damaged", false};
  }
  return std::nullopt;
}

const void* ClassPath::find(std::string_view name, size_t* size) {
  const std::string file = std::string(name) + ".class";
  std::optional<Found>& found = files_[file];
  if (!found) {
    found = search(file);
  }
  *size = found && found->is_readable ? found->bytes.size() : 0;
  return found ? found->bytes.c_str() : nullptr;
}

}  // namespace vm
