#include "cli/write_files.hpp"

#include <unistd.h>

#include <cerrno>
#include <cstdio>

#include "diagnostics/catalog.hpp"
#include "source/read_file.hpp"

namespace sde::cli {
namespace {

namespace fs = std::filesystem;

std::error_code last_error() {
  return {errno, std::generic_category()};
}

std::error_code write_whole(const fs::path& path, std::string_view contents) {
  std::FILE* file = std::fopen(path.c_str(), "wb");
  if (file == nullptr) {
    return last_error();
  }
  const bool is_whole = std::fwrite(contents.data(), 1, contents.size(), file) == contents.size();
  const std::error_code error = is_whole ? std::error_code() : last_error();
  return std::fclose(file) != 0 && !error ? last_error() : error;
}

bool is_up_to_date(const OutputFile& file) {
  const FileContents old = read_file(file.path.string(), file.contents.size());
  return !file.is_stamp && !old.error && old.bytes == file.contents;
}

// Removes whatever was not moved into place.
class Staging {
 public:
  Staging() = default;
  Staging(const Staging&) = delete;
  Staging& operator=(const Staging&) = delete;

  ~Staging() {
    for (std::size_t index = moved_; index < files_.size(); ++index) {
      std::error_code already_gone;
      fs::remove(files_[index].draft, already_gone);
    }
  }

  void add(const OutputFile& file) {
    // Whatever a link points to is what gets replaced.
    const fs::path place = fs::is_symlink(file.path) ? fs::weakly_canonical(file.path) : file.path;
    const fs::file_status status = fs::status(place);
    if (fs::exists(status) && !fs::is_regular_file(status)) {
      throw std::system_error(std::make_error_code(
          fs::is_directory(status) ? std::errc::is_a_directory : std::errc::not_supported));
    }
    if (fs::exists(status) && is_up_to_date(file)) {
      return;
    }
    if (place.has_parent_path()) {
      fs::create_directories(place.parent_path());
    }
    const fs::path draft =
        place.parent_path() / fmt::format(".sdec-{}-{}", getpid(), files_.size());
    files_.push_back({draft, place});
    if (const std::error_code error = write_whole(draft, file.contents)) {
      throw std::system_error(error);
    }
  }

  // `current` is left at the file that failed.
  void move_into_place(fs::path& current) {
    for (; moved_ < files_.size(); ++moved_) {
      current = files_[moved_].place;
      fs::rename(files_[moved_].draft, current);
    }
  }

 private:
  struct Staged {
    fs::path draft;
    fs::path place;
  };

  std::vector<Staged> files_;
  std::size_t moved_ = 0;
};

}  // namespace

void write_files(const std::vector<OutputFile>& files, Diagnostics& diagnostics) {
  Staging staging;
  fs::path current;
  try {
    for (const OutputFile& file : files) {
      current = file.path;
      staging.add(file);
    }
    staging.move_into_place(current);
  } catch (const std::system_error& error) {
    diagnostics.report({}, diag::kCannotWrite, current.string(), error.code().message());
  }
}

void write_standard_output(std::string_view text, Diagnostics& diagnostics) {
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
    diagnostics.report({}, diag::kCannotWrite, "standard output", last_error().message());
  }
}

}  // namespace sde::cli
