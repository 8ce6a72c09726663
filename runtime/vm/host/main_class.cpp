#include "host/main_class.hpp"

#include <algorithm>
#include <cstdlib>
#include <filesystem>

#include "host/files.hpp"

namespace vm {
namespace {

std::string searched_path(const Options& options) {
  if (!options.jar.empty()) {
    return options.jar;
  }
  const char* variable = std::getenv("CLASSPATH");
  return options.class_path.value_or(variable != nullptr ? variable : ".");
}

std::vector<const char*> as_list(const std::vector<std::string>& texts) {
  std::vector<const char*> list(texts.size() + 1);
  std::ranges::transform(texts, list.begin(), &std::string::c_str);
  return list;
}

// Empty unless the name looks like a file's.
std::string advice_for_file(const std::filesystem::path& file) {
  if (file.extension() == ".class") {
    return "drop .class, and give the class's name; -cp gives its folder";
  }
  if (file.extension() == ".java") {
    return "compile it with javac, and give the class's name";
  }
  if (file.extension() == ".jar") {
    return "use -jar " + file.string();
  }
  return file.extension() == ".img" ? "use --image " + file.string() : "";
}

std::string explain_failure(const std::string& name, const std::string& cause,
                            const Options& options) {
  const std::string subject =
      name.empty() ? "the main class of " + options.image : "main class " + name;
  const std::string caused_by = "\nCaused by: " + cause;
  if (cause.starts_with("java.lang.NoSuchMethodError") || cause.ends_with(" is not public")) {
    return subject + " has no method public static void main(String[])" + caused_by;
  }
  if (!cause.starts_with("java.lang.NoClassDefFoundError")) {
    return "could not load " + subject + caused_by;
  }
  if (const std::string advice = advice_for_file(name); !advice.empty()) {
    return name + " names a file, and not a class: " + advice;
  }
  return "could not find or load " + subject + " on the class path '" + searched_path(options) +
         "'" + caused_by;
}

}  // namespace

std::string open_class_path(const Options& options, ClassPath& class_path) {
  if (options.jar.empty()) {
    class_path.add_all(searched_path(options));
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

void launch_main_class(sdevm* machine, const std::string& name, const Options& options) {
  if (!sdevm_launch(machine, name.empty() ? nullptr : name.c_str(),
                    as_list(options.arguments).data(), as_list(options.properties).data())) {
    throw CommandError(explain_failure(name, sdevm_error(machine), options));
  }
}

}  // namespace vm
