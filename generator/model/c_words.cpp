#include "model/c_words.hpp"

#include <algorithm>
#include <string>
#include <unordered_set>

namespace sde {
namespace {

using Words = std::unordered_set<std::string_view>;

Words split(std::string_view list) {
  Words words;
  while (!list.empty()) {
    const std::size_t end = std::min(list.find(' '), list.size());
    words.insert(list.substr(0, end));
    list.remove_prefix(std::min(end + 1, list.size()));
  }
  return words;
}

bool is_lower(char letter) {
  return letter >= 'a' && letter <= 'z';
}
bool is_upper(char letter) {
  return letter >= 'A' && letter <= 'Z';
}
bool is_digit(char letter) {
  return letter >= '0' && letter <= '9';
}

bool belongs_to_compiler(std::string_view word) {
  return word.size() > 1 && word[0] == '_' && (word[1] == '_' || is_upper(word[1]));
}

bool starts_with_any(std::string_view word, std::initializer_list<std::string_view> prefixes) {
  return std::ranges::any_of(prefixes, [&](std::string_view one) { return word.starts_with(one); });
}

// Each stem with each ending, as a list for `split`.
std::string combine(std::string_view stems, std::string_view endings) {
  const Words last_parts = split(endings);
  std::string list;
  for (const std::string_view stem : split(stems)) {
    for (const std::string_view ending : last_parts) {
      list.append(stem).append(ending).append(" ");
    }
  }
  return list;
}

std::string integer_names() {
  const std::string types =
      combine("int uint",
              "8 16 32 64 _least8 _least16 _least32 _least64 _fast8 _fast16 _fast32 "
              "_fast64 max ptr") +
      "ptrdiff sig_atomic size wchar wint";
  std::string capitals = types;
  for (char& letter : capitals) {
    letter = is_lower(letter) ? static_cast<char>(letter - 'a' + 'A') : letter;
  }
  return combine(types, "_t") + combine(capitals, "_MIN _MAX _WIDTH _C");
}

}  // namespace

bool is_identifier(std::string_view text) {
  const auto is_part = [](char letter) {
    return is_lower(letter) || is_upper(letter) || is_digit(letter) || letter == '_';
  };
  return !text.empty() && !is_digit(text.front()) && std::ranges::all_of(text, is_part);
}

bool is_keyword(std::string_view word) {
  static const Words keywords = split(
      "alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t "
      "char16_t char32_t class co_await co_return co_yield compl concept const const_cast "
      "consteval constexpr constinit continue decltype default defined delete do double "
      "dynamic_cast else enum explicit export extern false float for friend goto if inline int "
      "long mutable namespace new noexcept not not_eq nullptr operator or or_eq private protected "
      "public register reinterpret_cast requires restrict return short signed sizeof static "
      "static_assert static_cast struct switch template this thread_local throw true try typedef "
      "typeid typename typeof typeof_unqual union unsigned using virtual void volatile wchar_t "
      "while xor xor_eq _Alignas _Alignof _Atomic _BitInt _Bool _Complex _Generic _Imaginary "
      "_Noreturn _Pragma _Static_assert _Thread_local");
  return keywords.contains(word);
}

bool is_unsafe_local_name(std::string_view word) {
  static const Words macros = split(
      "I complex imaginary errno noreturn stdin stdout stderr math_errhandling linux unix i386 "
      "sparc mips mc68000 mc68020 sun L_tmpnam L_ctermid L_cuserid P_tmpdir h_addr h_errno "
      "d_fileno s6_addr s6_addr16 s6_addr32 sa_handler sa_sigaction sched_priority st_atime "
      "st_ctime st_mtime sigev_notify_function sigev_notify_attributes sigcontext_struct basename "
      "near far");
  // Every library has macros in capitals, and no list of them is complete.
  const bool is_capitals = word.size() > 2 && std::ranges::none_of(word, is_lower);
  const bool is_format_macro = starts_with_any(word, {"PRI", "SCN", "M_"});
  return is_capitals || is_format_macro || word.ends_with("_t") || belongs_to_compiler(word) ||
         starts_with_any(word, {"sde_", "SDE_", "si_"}) || is_keyword(word) ||
         macros.contains(word);
}

const Words& library_names() {
  static const std::string list =
      integer_names() +
      "max_align_t nullptr_t ssize_t off_t off64_t fpos_t fpos64_t va_list va_start "
      "va_arg va_end va_copy aligned_alloc quick_exit at_quick_exit open_memstream getc_unlocked "
      "putc_unlocked getchar_unlocked putchar_unlocked clearerr_unlocked feof_unlocked "
      "ferror_unlocked fflush_unlocked fgetc_unlocked fgets_unlocked fileno_unlocked "
      "fputc_unlocked fputs_unlocked fread_unlocked fwrite_unlocked obstack_printf obstack_vprintf "
      "tmpnam_r cookie_io_functions_t cookie_close_function_t cookie_read_function_t "
      "cookie_seek_function_t cookie_write_function_t SEEK_SET SEEK_CUR SEEK_END SEEK_DATA "
      "SEEK_HOLE RENAME_EXCHANGE RENAME_NOREPLACE RENAME_WHITEOUT FOPEN_MAX FILENAME_MAX TMP_MAX "
      "L_tmpnam L_ctermid L_cuserid P_tmpdir char8_t char16_t char32_t and_eq or_eq not_eq "
      "xor_eq co_await co_return co_yield const_cast dynamic_cast reinterpret_cast static_cast "
      "static_assert thread_local typeof_unqual";
  static const Words names = split(list);
  return names;
}

bool is_library_header(std::string_view stem) {
  static const Words headers = split(
      "assert complex ctype errno fenv float inttypes iso646 limits locale math setjmp signal "
      "stdalign stdarg stdatomic stdbit stdbool stdckdint stddef stdint stdio stdlib stdnoreturn "
      "string tgmath threads time uchar wchar wctype aio alloca dirent dlfcn "
      "endian fcntl features fnmatch getopt glob grp iconv langinfo libgen malloc mqueue netdb "
      "newlib poll pthread pwd regex sched semaphore spawn strings syslog termios ucontext unistd "
      "utime");
  // Some file systems do not tell case apart.
  std::string lower(stem);
  for (char& letter : lower) {
    letter = is_upper(letter) ? static_cast<char>(letter - 'A' + 'a') : letter;
  }
  return headers.contains(lower);
}

bool is_reserved_prefix(std::string_view module) {
  return module == "sde" || module == "SDE" || starts_with_any(module, {"sde_", "SDE_", "_"});
}

}  // namespace sde
