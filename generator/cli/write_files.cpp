#include "cli/write_files.hpp"

#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <fstream>

#include "diagnostics/catalog.hpp"

namespace sde::cli {
namespace {

namespace fs = std::filesystem;

std::error_code last_error() {
  return {errno, std::generic_category()};
}

std::error_code write_and_close(std::FILE* file, const std::vector<std::string_view>& pages) {
  const bool is_whole = std::ranges::all_of(pages, [&](std::string_view page) {
    return std::fwrite(page.data(), 1, page.size(), file) == page.size();
  });
  const std::error_code error = is_whole ? std::error_code() : last_error();
  return std::fclose(file) != 0 && !error ? last_error() : error;
}

bool is_up_to_date(const OutputFile& file) {
  std::ifstream old(file.path, std::ios::binary);
  std::string old_page;
  const auto comes_next = [&](std::string_view page) {
    old_page.resize(page.size());
    return old.read(old_page.data(), std::ssize(page)) && old_page == page;
  };
  return !file.is_stamp && std::ranges::all_of(file.pages, comes_next) && old.peek() == EOF;
}

// While it lives, a request to stop waits. So Ctrl-C leaves no draft, and no mix of old and new.
class Uninterrupted {
 public:
  Uninterrupted() {
    sigset_t stops;
    sigemptyset(&stops);
    for (const int stop : {SIGHUP, SIGINT, SIGTERM}) {
      sigaddset(&stops, stop);
    }
    sigprocmask(SIG_BLOCK, &stops, &before_);
  }
  Uninterrupted(const Uninterrupted&) = delete;
  Uninterrupted& operator=(const Uninterrupted&) = delete;
  ~Uninterrupted() { sigprocmask(SIG_SETMASK, &before_, nullptr); }

 private:
  sigset_t before_{};
};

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
    if (const std::error_code error = write_and_close(open_draft(place), file.pages)) {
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

  // Runs in two containers may have one process id, so a name that is taken is passed over.
  std::FILE* open_draft(const fs::path& place) {
    for (;;) {
      const fs::path draft = place.parent_path() / fmt::format(".sdec-{}-{}", getpid(), names_++);
      if (std::FILE* file = std::fopen(draft.c_str(), "wbx")) {
        files_.push_back({draft, place});
        return file;
      }
      if (errno != EEXIST) {
        throw std::system_error(last_error());
      }
    }
  }

  std::vector<Staged> files_;
  std::size_t names_ = 0;
  std::size_t moved_ = 0;
};

}  // namespace

void write_files(const std::vector<OutputFile>& files, Diagnostics& diagnostics) {
  const Uninterrupted uninterrupted;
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
