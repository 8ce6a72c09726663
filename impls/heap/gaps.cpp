#include "gaps.hpp"

#include "marker.hpp"

namespace vm {
namespace {

constexpr usize kLargeBytes = 128;

}  // namespace

Gaps::Gaps(Partition& partition, usize bytes)
    : size_(bytes / kGranule),
      space_(partition.take<char>(bytes).data()),
      bitmap_(partition, size_),
      stack_(partition.take<Ref>(mark_stack_length(bytes))) {}

void Gaps::start() {
  heap_state_t& heap = machine().heap;
  heap.origin = heap.top = heap.limit = space_;
  allow(allowance(0, size_ * kGranule) / kGranule);
  bitmap_.claim(0);
  used_ = reached_ = 1;
}

usize Gaps::used_bytes() const {
  return used_ * kGranule - static_cast<usize>(machine().heap.limit - machine().heap.top);
}

void Gaps::allow(usize granules) {
  if (granules > allowed_) {
    bitmap_.clear_words(allowed_, granules);
    allowed_ = granules;
  }
}

void Gaps::give_back_buffer() {
  heap_state_t& heap = machine().heap;
  const usize count = static_cast<usize>(heap.limit - heap.top) / kGranule;
  bitmap_.assign(static_cast<usize>(heap.top - space_) / kGranule, count, false);
  used_ -= count;
  heap.limit = heap.top;
}

bool Gaps::refill(usize bytes) {
  give_back_buffer();
  const usize wanted = bytes / kGranule;
  const bool is_large = bytes > kLargeBytes;
  usize& rover = is_large ? large_rover_ : small_rover_;
  // Large ones take no more than they need, so that small ones do not come to lie between them.
  const usize most = is_large ? wanted : refill_bytes(bytes) / kGranule;
  while (wanted <= allowed_ - rover) {
    const usize first = bitmap_.find(rover, allowed_, false);
    rover = bitmap_.find(first, first + std::min(most, allowed_ - first), true);
    if (const usize count = rover - first; count >= wanted) {
      bitmap_.assign(first, count, true);
      used_ += count;
      reached_ = std::max(reached_, rover);
      heap_state_t& heap = machine().heap;
      heap.top = space_ + first * kGranule;
      heap.limit = std::fill_n(heap.top, count * kGranule, 0);
      return true;
    }
  }
  return false;
}

bool Gaps::refill_anywhere(usize bytes) {
  if (refill(bytes)) {
    return true;
  }
  if (bytes / kGranule > size_) {
    return false;
  }
  allow(std::min(size_, allowed_ + allowed_ / 2 + bytes / kGranule));
  small_rover_ = large_rover_ = 0;
  return refill(bytes);
}

void Gaps::release(const objects_object_t* object) {
  const usize count = size_of(object) / kGranule;
  bitmap_.assign(offset_from(space_, object), count, false);
  used_ -= count;
}

bool Gaps::rewind() {
  small_rover_ = large_rover_ = 0;
  return allowed_ - used_ >= allowed_ / 4;
}

void Gaps::trace() {
  give_back_buffer();
  mark_into(bitmap_, reached_, stack_);
  used_ = bitmap_.count(reached_);
  allow(allowance(used_ * kGranule, size_ * kGranule) / kGranule);
  rewind();
}

}  // namespace vm
