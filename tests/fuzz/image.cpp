// An image is trusted once its checksum is right, so an input is a list of ways to damage a sound
// one: each is a kind, a place of two bytes, and a value.
#include <vector>

#include "fuzz.hpp"
#include "preloader/preloader.hpp"

namespace sde::fuzz {
namespace {

constexpr sdevm_config kConfig = {.heap_bytes = 4096};
constexpr std::size_t kHeaderStart = 64;

char memory[2 << 20];

const std::string& sound_image() {
  static const vm::Preloaded made = vm::preload(memory, {kConfig, "", {"java.lang.Object"}});
  require(made.error.empty(), "an image can be made");
  return made.image;
}

void damage(std::string& image, const std::uint8_t* how) {
  const std::size_t place = (how[1] << 8U | how[2]) % image.size();
  const auto value = static_cast<char>(how[3]);
  switch (how[0] % 6) {
    case 0:
      image[place] = value;
      break;
    case 1:
      image.resize(place);
      break;
    case 2:
      image.insert(place, how[3] % 8U, '\0');
      break;
    case 3:
      image.append(how[3], value);
      break;
    default:
      image[place % kHeaderStart] = value;
  }
}

void try_input(const std::uint8_t* data, std::size_t size) {
  std::string image = sound_image();
  for (std::size_t at = 0; at + 4 <= size && !image.empty(); at += 4) {
    damage(image, data + at);
  }
  // In a block of its own, where ASan sees a read past its end.
  const std::size_t misalignment = size % 4 == 3 ? 1 : 0;
  std::vector<char> block(std::max<std::size_t>(misalignment + image.size(), 1));
  sdevm_config config = kConfig;
  config.image = block.data() + misalignment;
  config.image_bytes = image.copy(block.data() + misalignment, image.size());
  const char* why = nullptr;
  const bool is_accepted = sdevm_create(memory, sizeof memory, &config, &why) != nullptr;
  require(is_accepted == (misalignment == 0 && image.starts_with(sound_image())),
          "a sound image is accepted, and no other");
  require(is_accepted || std::string_view(why).find("image") != std::string_view::npos,
          "a refusal blames the image");
}

}  // namespace
}  // namespace sde::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  sde::fuzz::try_input(data, size);
  return 0;
}
