// A jar on the class path. No mutant of a manifest would pass its CRC, so an input that does not
// start as a jar does is a manifest, and is put into a sound one.
#include <minizip/zip.h>

#include "fuzz.hpp"
#include "host/class_path.hpp"

namespace sde::fuzz {
namespace {

constexpr const char* kManifest = vm::Jar::kManifest;

void wrap_manifest(const std::string& path, std::string_view text) {
  zipFile jar = zipOpen(path.c_str(), APPEND_STATUS_CREATE);
  zipOpenNewFileInZip(jar, kManifest, nullptr, nullptr, 0, nullptr, 0, nullptr, 0, 0);
  zipWriteInFileInZip(jar, text.data(), static_cast<unsigned>(text.size()));
  zipClose(jar, nullptr);
  const auto opened = vm::Jar::open(path);
  require(opened != nullptr && opened->read(kManifest) == text, "a sound jar is read rightly");
}

// The class path opens whatever a manifest names, and the fuzzer must keep to its own files.
bool leaves_its_folder(const std::string& path) {
  const auto jar = vm::Jar::open(path);
  const std::string urls = jar != nullptr ? jar->manifest_value("Class-Path") : "";
  const auto has = [&](const char* part) { return urls.find(part) != std::string::npos; };
  return has("/") || has("%2f") || has("%2F");
}

void try_input(std::string_view input) {
  const Scratch scratch;
  const std::string path = scratch.write("a b.jar", input);
  if (!input.starts_with("PK")) {
    wrap_manifest(path, input);
  }
  if (leaves_its_folder(path)) {
    return;
  }
  vm::ClassPath class_path;
  const vm::Jar* jar = class_path.add(path);
  const std::string main_class = jar != nullptr ? jar->manifest_value("Main-Class") : "";
  require(main_class.find_first_of("\r\n") == std::string::npos, "a value is one line");
  std::size_t size = 0;
  const auto* bytes = static_cast<const char*>(class_path.find("app/Main", &size));
  require(jar != nullptr || (bytes != nullptr && size == 0), "a damaged jar gives a reason");
  if (jar != nullptr && size > 0) {
    require(jar->read("app/Main.class") == std::string_view(bytes, size), "a class is the jar's");
  }
}

}  // namespace
}  // namespace sde::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  sde::fuzz::try_input(sde::fuzz::as_text(data, size));
  return 0;
}
