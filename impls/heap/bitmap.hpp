// A bit for each granule of a heap of offsets.
#pragma once

#include "common.hpp"

namespace vm {

class Bitmap {
 public:
  using Word = u32;
  static constexpr usize kWordBits = 32;

  Bitmap(Partition& partition, usize granules)
      : words_(partition.take<Word>(granules / kWordBits + 1).data()) {}

  Word word(usize index) const { return words_[index]; }

  // True if it was clear.
  VM_INLINE bool claim(usize bit) const {
    const Word mask = Word{1} << bit % kWordBits;
    Word& word = words_[bit / kWordBits];
    const bool was_clear = (word & mask) == 0;
    word |= mask;
    return was_clear;
  }

  VM_INLINE void set(usize first, usize count) const {
    const usize shift = first % kWordBits;
    if (shift + count < kWordBits) [[likely]] {
      words_[first / kWordBits] |= ((Word{1} << count) - 1) << shift;
    } else {
      assign(first, count, true);
    }
  }

  void assign(usize first, usize count, bool value) const;
  // The words of those bits, which may hold anything before.
  void clear_words(usize first, usize end) const;

  // The first bit from there with that value, or `end`.
  VM_INLINE usize find(usize from, usize end, bool value) const {
    while (from < end) {
      const Word word = words_[from / kWordBits];
      if (const Word rest = (value ? word : ~word) >> from % kWordBits; rest != 0) {
        return std::min(from + static_cast<usize>(std::countr_zero(rest)), end);
      }
      from = (from / kWordBits + 1) * kWordBits;
    }
    return end;
  }

  usize count(usize end) const;

 private:
  Word* words_;
};

// For the marker: a marked object has its first bit, and once it is scanned, all of them.
struct BitmapMarks {
  Bitmap bitmap;
  usize end;

  VM_INLINE bool mark(Ref reference) const { return bitmap.claim(reference.bits); }

  VM_INLINE void scan(Ref reference, const objects_object_t* object) const {
    bitmap.set(reference.bits, size_of(object) / kGranule);
  }

  Ref next_marked(usize& place) const;
  bool is_past_end(usize place) const { return place >= end; }
};

// Leaves set just the granules of what is reachable, below `end`.
void mark_into(Bitmap bitmap, usize end, std::span<Ref> stack);

}  // namespace vm
