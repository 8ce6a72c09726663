#include "import/object_file.hpp"

#include <ar.h>
#include <elfutils/libdwfl.h>
#include <fcntl.h>
#include <gelf.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "import/machine.hpp"
#include "import/messages.hpp"

namespace sde::dwarf {
namespace {

// Relocation writes to the sections, but never to the file.
constexpr Elf_Cmd kCopyOnWrite = ELF_C_READ_MMAP_PRIVATE;

using OwnedElf = std::unique_ptr<Elf, decltype(&elf_end)>;
using OwnedDwfl = std::unique_ptr<Dwfl, decltype(&dwfl_end)>;

struct CannotRelocate : Unreadable {
  explicit CannotRelocate(std::string_view reason)
      : Unreadable(fmt::format("libdw cannot relocate it ({}); try a linked program", reason)) {}
};

class Descriptor {
 public:
  // Without O_NONBLOCK, a pipe would hang before it could be refused.
  explicit Descriptor(const std::string& path)
      : number_(open(path.c_str(), O_RDONLY | O_NONBLOCK)) {
    if (number_ < 0) {
      throw Unreadable(std::strerror(errno));
    }
  }
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() { close(number_); }

  [[nodiscard]] int number() const { return number_; }
  // Nothing unless it is a regular file.
  [[nodiscard]] std::optional<std::int64_t> size() const {
    struct stat status{};
    const bool is_regular = fstat(number_, &status) == 0 && S_ISREG(status.st_mode);
    return is_regular ? std::optional<std::int64_t>(status.st_size) : std::nullopt;
  }

 private:
  int number_;
};

struct Section {
  Elf_Scn* handle = nullptr;
  GElf_Shdr header{};
  std::string_view name;
};

Section section_at(Elf* elf, std::size_t index) {
  Section section{.handle = elf_getscn(elf, index)};
  std::size_t names = 0;
  if (gelf_getshdr(section.handle, &section.header) == nullptr ||
      elf_getshdrstrndx(elf, &names) != 0) {
    throw Damaged(elf_errmsg(-1));
  }
  const char* name = elf_strptr(elf, names, section.header.sh_name);
  section.name = name != nullptr ? name : "";
  return section;
}

std::vector<Section> sections_of(Elf* elf, const GElf_Ehdr& header) {
  std::size_t count = 0;
  // libelf shows a file that is cut short as one without sections.
  if (elf_getshdrnum(elf, &count) != 0 || (count == 0 && header.e_shoff != 0)) {
    throw Damaged("its table of sections is missing");
  }
  std::vector<Section> sections;
  for (std::size_t index = 1; index < count; ++index) {
    sections.push_back(section_at(elf, index));
  }
  return sections;
}

bool holds_entries(const Section& section) {
  return section.name.find("debug_info") != std::string_view::npos &&
         section.header.sh_type != SHT_NOBITS;
}

bool is_unlinked_type_unit(const Section& section) {
  return (section.header.sh_flags & SHF_GROUP) != 0 &&
         (holds_entries(section) || section.name == ".debug_types");
}

bool is_relocation(const Section& section) {
  return section.header.sh_type == SHT_RELA || section.header.sh_type == SHT_REL;
}

// libdwfl knows no relocation of AVR or MSP430. On both, one section of debug information refers to
// another by type 1: a symbol plus an addend, in 32 bits, least significant byte first.
void relocate_for_microcontroller(Elf* elf, const Section& table) {
  constexpr GElf_Word kAbsolute32 = 1;
  constexpr std::size_t kWidth = 4;
  Elf_Data* relocations = elf_getdata(table.handle, nullptr);
  Elf_Data* symbols = elf_getdata(elf_getscn(elf, table.header.sh_link), nullptr);
  Elf_Data* patched = elf_getdata(elf_getscn(elf, table.header.sh_info), nullptr);
  GElf_Rela relocation;
  for (int index = 0; gelf_getrela(relocations, index, &relocation) != nullptr; ++index) {
    if (GELF_R_TYPE(relocation.r_info) != kAbsolute32) {
      continue;
    }
    GElf_Sym symbol;
    if (patched == nullptr || patched->d_buf == nullptr || patched->d_size < kWidth ||
        relocation.r_offset > patched->d_size - kWidth ||
        gelf_getsym(symbols, static_cast<int>(GELF_R_SYM(relocation.r_info)), &symbol) == nullptr) {
      throw Damaged("a relocation lies outside its section");
    }
    const GElf_Addr value = symbol.st_value + static_cast<GElf_Addr>(relocation.r_addend);
    unsigned char* place = static_cast<unsigned char*>(patched->d_buf) + relocation.r_offset;
    for (std::size_t byte = 0; byte < kWidth; ++byte) {
      place[byte] = static_cast<unsigned char>(value >> (8 * byte));
    }
  }
}

// libdwfl drops from a table each relocation that it applies, and is silent about the others.
// Unapplied, they would give every type the name of the first.
void require_relocated(Elf* elf, const std::vector<Section>& before) {
  for (const Section& table : before) {
    if (is_relocation(table) && holds_entries(table) && table.header.sh_size != 0 &&
        section_at(elf, elf_ndxscn(table.handle)).header.sh_size == table.header.sh_size) {
      throw CannotRelocate("unknown relocations");
    }
  }
}

int hand_over_elf(Dwfl_Module* /*module*/, void** user_data, const char* /*name*/,
                  Dwarf_Addr /*base*/, char** /*file_name*/, Elf** elf) {
  *elf = static_cast<OwnedElf*>(*user_data)->release();
  return -1;
}

// The standard callback would ask servers for the debug information.
int find_no_other_file(Dwfl_Module* /*module*/, void** /*user_data*/, const char* /*name*/,
                       Dwarf_Addr /*base*/, const char* /*file_name*/, const char* /*link*/,
                       GElf_Word /*checksum*/, char** /*found*/) {
  return -1;
}

// No type depends on an address.
int place_at_zero(Dwfl_Module* /*module*/, void** /*user_data*/, const char* /*name*/,
                  Dwarf_Addr /*base*/, const char* /*section*/, GElf_Word /*index*/,
                  const GElf_Shdr* /*header*/, Dwarf_Addr* address) {
  *address = 0;
  return 0;
}

// Each object has a session of its own. In a shared one, libdwfl would hold a whole archive at once
// and search all its members for each undefined symbol.
void visit_relocated(OwnedElf owned, const GElf_Ehdr& header, const std::vector<Section>& sections,
                     const ObjectVisitor& visit) {
  static const Dwfl_Callbacks callbacks{.find_elf = hand_over_elf,
                                        .find_debuginfo = find_no_other_file,
                                        .section_address = place_at_zero};
  Elf* elf = owned.get();
  const OwnedDwfl session(dwfl_begin(&callbacks), dwfl_end);
  Dwfl_Module* module = session ? dwfl_report_module(session.get(), "object", 0, 1) : nullptr;
  if (module == nullptr) {
    throw Unreadable(dwfl_errmsg(-1));
  }
  void** user_data = nullptr;
  dwfl_module_info(module, &user_data, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr);
  *user_data = &owned;
  dwfl_report_end(session.get(), nullptr, nullptr);
  Dwarf_Addr bias = 0;
  Dwarf* dwarf = dwfl_module_getdwarf(module, &bias);
  if (dwarf == nullptr) {
    throw CannotRelocate(dwfl_errmsg(-1));
  }
  require_relocated(elf, sections);
  visit(dwarf, target_of(header));
}

void visit_object(OwnedElf elf, const ObjectVisitor& visit) {
  GElf_Ehdr header;
  if (gelf_getehdr(elf.get(), &header) == nullptr) {
    throw Damaged(elf_errmsg(-1));
  }
  const std::vector<Section> sections = sections_of(elf.get(), header);
  if (std::ranges::none_of(sections, holds_entries)) {
    return;
  }
  if (std::ranges::any_of(sections, is_unlinked_type_unit)) {
    throw Unreadable("libdw reads type units only once they are linked; import the program");
  }
  const bool needs_relocation =
      header.e_type == ET_REL && std::ranges::any_of(sections, is_relocation);
  if (needs_relocation && header.e_machine != EM_AVR && header.e_machine != EM_MSP430) {
    visit_relocated(std::move(elf), header, sections, visit);
    return;
  }
  const std::unique_ptr<Dwarf, decltype(&dwarf_end)> dwarf(
      dwarf_begin_elf(elf.get(), DWARF_C_READ, nullptr), dwarf_end);
  if (!dwarf) {
    throw Damaged(dwarf_errmsg(-1));
  }
  // Only now are the sections uncompressed, and libdw has yet to decode them.
  for (const Section& section : sections) {
    if (needs_relocation && is_relocation(section) && section.name.starts_with(".rela.debug_")) {
      relocate_for_microcontroller(elf.get(), section);
    }
  }
  visit(dwarf.get(), target_of(header));
}

void visit_archive(const Descriptor& file, Elf* archive, const ObjectVisitor& visit) {
  // libelf takes a header that it cannot read for the end. One byte may pad the last member.
  Elf_Cmd command = kCopyOnWrite;
  for (std::int64_t end = SARMAG; end + 1 < file.size();) {
    OwnedElf member(elf_begin(file.number(), command, archive), elf_end);
    const Elf_Arhdr* header = member ? elf_getarhdr(member.get()) : nullptr;
    if (header == nullptr) {
      throw Damaged("the header of a member is unreadable");
    }
    end = elf_getbase(member.get()) + header->ar_size;
    const std::string name = header->ar_name;
    command = elf_next(member.get());
    try {
      if (elf_kind(member.get()) == ELF_K_ELF) {
        visit_object(std::move(member), visit);
      }
    } catch (const Unreadable& failure) {
      throw Unreadable(fmt::format("member '{}': {}", name, failure.what()));
    }
  }
}

}  // namespace

void for_each_object(const std::string& path, const ObjectVisitor& visit) {
  elf_version(EV_CURRENT);
  const Descriptor file(path);
  if (!file.size()) {
    throw Unreadable("it is not a regular file");
  }
  OwnedElf elf(elf_begin(file.number(), kCopyOnWrite, nullptr), elf_end);
  if (elf_kind(elf.get()) == ELF_K_AR) {
    visit_archive(file, elf.get(), visit);
  } else if (elf_kind(elf.get()) == ELF_K_ELF) {
    visit_object(std::move(elf), visit);
  } else {
    throw Unreadable("it is not an ELF object file, library or program");
  }
}

}  // namespace sde::dwarf
