#include "bitmap.hpp"

#include "marker.hpp"

namespace vm {

void Bitmap::assign(usize first, usize count, bool value) const {
  while (count > 0) {
    const usize shift = first % kWordBits;
    const usize bits = std::min(count, kWordBits - shift);
    const Word mask = ~Word{0} >> (kWordBits - bits) << shift;
    Word& word = words_[first / kWordBits];
    word = value ? word | mask : word & ~mask;
    first += bits;
    count -= bits;
  }
}

void Bitmap::clear_words(usize first, usize end) const {
  std::fill(words_ + round_up(first, kWordBits) / kWordBits,
            words_ + round_up(end, kWordBits) / kWordBits, 0);
}

usize Bitmap::count(usize end) const {
  usize total = 0;
  for (usize index = 0; index * kWordBits < end; ++index) {
    total += words_[index] != 0 ? static_cast<usize>(std::popcount(words_[index])) : 0;
  }
  return total;
}

Ref BitmapMarks::next_marked(usize& place) const {
  place = bitmap.find(std::max<usize>(place, 1), end, true);
  if (place == end) {
    return {};
  }
  const Ref found = reference_from(place);
  place += size_of(locate(found)) / kGranule;
  return found;
}

void mark_into(Bitmap bitmap, usize end, std::span<Ref> stack) {
  bitmap.clear_words(0, end);
  Marker<BitmapMarks>({bitmap, end}, stack).mark_everything();
  // The granule of null is never free.
  bitmap.claim(0);
}

}  // namespace vm
