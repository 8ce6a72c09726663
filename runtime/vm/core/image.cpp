#include "core/image.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "core/errors.hpp"
#include "core/memory.hpp"

namespace vm {
namespace {

constexpr usize kNameBytes = sizeof(image_header_t::configuration);

// CRC-32, four bits at a time to keep the table small.
u32 checksum(std::span<const u8> image) {
  static constexpr std::array<u32, 16> kTable = [] {
    std::array<u32, 16> table = {};
    for (u32 index = 0; index < table.size(); ++index) {
      table[index] = index;
      for (int bit = 0; bit < 4; ++bit) {
        table[index] = table[index] >> 1 ^ ((table[index] & 1) != 0 ? 0xEDB88320U : 0);
      }
    }
    return table;
  }();
  u32 sum = ~u32{0};
  for (const u8 byte : image.subspan(image_header_OFFSETOF_checksum + sizeof(u32))) {
    sum ^= byte;
    sum = sum >> 4 ^ kTable[sum & 15];
    sum = sum >> 4 ^ kTable[sum & 15];
  }
  return ~sum;
}

std::array<char, kNameBytes> configuration() {
  std::array<char, kNameBytes> name = {};
  char* end = name.data();
  for (const Text part : {Text(model_name()), Text(", "), Text(heap_name())}) {
    const auto room = static_cast<usize>(&name.back() - end);
    end = std::copy_n(part.begin(), std::min(part.size(), room), end);
  }
  return name;
}

bool check(std::span<const u8> image) {
  if (reinterpret_cast<usize>(image.data()) % image_header_ALIGNOF != 0) {
    return fail(Trap::misuse, "the image is not aligned to 4 bytes");
  }
  const image_header_t* header = image_header_view(image.data(), image.size());
  if (header == nullptr || image_header_get_magic(header) != image_MAGIC) {
    return fail(Trap::misuse, "this is not an image for this byte order, or its start is damaged");
  }
  if (image_header_get_format(header) != image_FORMAT) {
    return fail(Trap::misuse, "the image has format %, and this machine reads format %",
                {image_header_get_format(header), u32{image_FORMAT}});
  }
  const u32 size = image_header_get_size(header);
  if (size > image.size() || size < image_header_SIZEOF) {
    return fail(Trap::misuse, "the image is damaged: it has % of its % bytes",
                {static_cast<u32>(image.size()), size});
  }
  if (image_header_get_checksum(header) != checksum(image.first(size))) {
    return fail(Trap::misuse, "the image is damaged: its checksum is wrong");
  }
  const Text stored(image_header_at_configuration(header, 0), kNameBytes);
  const Text theirs = prefix(stored, std::min(stored.find('\0'), stored.size()));
  if (const auto ours = configuration(); theirs != ours.data()) {
    return fail(Trap::misuse, "the image is for another configuration (%) than this one (%)",
                {theirs, ours.data()});
  }
  return true;
}

// Every record must be within a 32-bit offset of the first.
bool is_within_reach(const u8* image) {
  const auto start = reinterpret_cast<usize>(image);
  return reinterpret_cast<usize>(machine().memory.low) - start <= UINT32_MAX &&
         reinterpret_cast<usize>(machine().memory.high) - start <= UINT32_MAX;
}

bool number_classes() {
  Machine& vm = machine();
  const u32 count = image_header_get_class_count(image_header());
  if (!reserve_class_numbers(count)) {
    return false;
  }
  for (const u32 type : list_at(vm.class_table.frozen)) {
    if (type != 0) {
      vm.classes[classes_class_get_number(Class{type}.record())] = type;
    }
  }
  vm.class_count = count;
  return true;
}

}  // namespace

bool open_image(std::span<const u8> image) {
  if (!check(image)) {
    return false;
  }
  Machine& vm = machine();
  const u8* start = image.data();
  if (!is_within_reach(start)) {
    u8* copy = static_cast<u8*>(allocate_untouched(vm.memory, image.size(), image_header_ALIGNOF));
    if (copy == nullptr) {
      return false;
    }
    std::copy(image.begin(), image.end(), copy);
    start = copy;
  }
  vm.records = reinterpret_cast<usize>(start);
  const image_header_t* header = image_header();
  vm.symbols.frozen = image_header_get_symbols(header);
  vm.class_table.frozen = image_header_get_classes(header);
  vm.newest_root = image_header_get_newest_root(header);
  vm.statics = static_cast<char*>(
      allocate(vm.memory, image_header_get_static_bytes(header), objects_int_cell_ALIGNOF));
  return vm.statics != nullptr && number_classes();
}

void seal_image(std::span<u8> image) {
  image_header_t* header = image_header_view(image.data(), image.size());
  std::ranges::copy(configuration(), image_header_at_configuration(header, 0));
  image_header_set_format(header, image_FORMAT);
  image_header_set_size(header, static_cast<u32>(image.size()));
  image_header_set_checksum(header, checksum(image));
}

}  // namespace vm
