#include "handle_space.hpp"

#include <cstring>

namespace vm {
namespace {

// What may be copied or zeroed in the time of one object's bookkeeping.
constexpr usize kBytesPerUnit = 32;

// Whole granules, and whole elements of any array.
usize piece_bytes() {
  return round_up<usize>(objects_long_cell_SIZEOF * platform_stride(), kGranule);
}

}  // namespace

void HandleSpace::start() {
  heap_state_t& heap = machine().heap;
  heap.origin = space_;
  heap.top = heap.limit = space_ + kStandInBytes;
  first_handle_ = end_handle();
}

bool HandleSpace::fits(usize bytes, usize taken) const {
  const usize entry = heap_state_get_free_handle(&machine().heap) == 0 ? sizeof(u32) : 0;
  return taken + entry <= bytes_ && bytes <= bytes_ - taken - entry;
}

void HandleSpace::free_handle(u32 handle) {
  heap_state_t* heap = &machine().heap;
  *handle_entry(space_, handle) = SDEVM_FREE_HANDLE | heap_state_get_free_handle(heap);
  heap_state_set_free_handle(heap, handle);
}

usize HandleSpace::prepare(usize bytes) {
  heap_state_t& heap = machine().heap;
  usize added = 0;
  if (heap_state_get_free_handle(&heap) == 0) {
    const usize room = (bytes_ - used() - bytes) / sizeof(u32);
    // Near the end of the heap, take no more than objects will use.
    const usize count = std::clamp<usize>(room / 8, 1, platform_stride() / 2);
    for (usize index = 0; index < count; ++index) {
      free_handle(--first_handle_);
    }
    added = count * sizeof(u32);
  }
  char* end = space_ + (bytes_ - table_bytes()) / kGranule * kGranule;
  heap.limit = std::min(heap.limit, end);
  if (!is_prepared(bytes)) {
    const usize missing = bytes - static_cast<usize>(heap.limit - heap.top);
    const usize piece = machine().config.stress ? missing : piece_bytes();
    const usize count = std::min(piece, static_cast<usize>(end - heap.limit));
    heap.limit = std::fill_n(heap.limit, count, 0);
    added += count;
  }
  return added;
}

bool HandleSpace::is_prepared(usize bytes) const {
  return bytes <= static_cast<usize>(machine().heap.limit - machine().heap.top);
}

objects_object_t* HandleSpace::object_of(u32 handle) const {
  const bool is_free = (*handle_entry(space_, handle) & SDEVM_FREE_HANDLE) != 0;
  return is_free ? nullptr : locate(space_, reference_from(handle));
}

void HandleSpace::note_top() {
  noted_top_ = machine().heap.top;
}

void HandleSpace::start_sliding() {
  from_ = to_ = space_ + kStandInBytes;
  surviving_ = kStandInBytes;
}

void HandleSpace::start_moving(objects_object_t* array, usize bytes) {
  heap_state_t* heap = &machine().heap;
  const u32 handle = objects_object_get_marks_handle(array);
  const auto header = static_cast<usize>(elements_of(reference_from(handle)).first - from_);
  heap_state_set_moving_handle(heap, handle);
  heap_state_set_moving_length(heap, length_of(reference_from(handle)));
  heap_state_set_moving_done(heap, 0);
  heap_state_set_moving_from(heap, from_ + header);
  heap_state_set_moving_to(heap, to_ + header);

  auto* stand_in = objects_bytes_as_object(objects_bytes_init_at(space_, kStandInBytes, 0));
  objects_object_copy_to(stand_in, array);
  handle_point(space_, handle, space_);
  moved_array_ = to_;
  left_to_move_ = bytes;
  move_piece(header);
}

void HandleSpace::move_piece(usize bytes) {
  std::memmove(to_, from_, bytes);
  from_ += bytes;
  to_ += bytes;
  left_to_move_ -= bytes;
}

void HandleSpace::move_on() {
  heap_state_t* heap = &machine().heap;
  move_piece(std::min(left_to_move_, piece_bytes()));
  heap_state_set_moving_done(heap, static_cast<usize>(to_ - heap_state_get_moving_to(heap)));
  if (left_to_move_ == 0) {
    // The stand-in may have been given a hash meanwhile.
    objects_object_copy_to(static_cast<void*>(moved_array_), static_cast<void*>(space_));
    handle_point(space_, heap_state_get_moving_handle(heap), moved_array_);
    heap_state_set_moving_handle(heap, 0);
  }
}

bool HandleSpace::slide(usize budget) {
  heap_state_t& heap = machine().heap;
  if (left_to_move_ > 0) {
    move_on();
    return false;
  }
  const bool black = heap_state_get_black(&heap);
  for (usize spent = 0; from_ != heap.top; ++spent) {
    if (spent >= budget) {
      return false;
    }
    auto* object = reinterpret_cast<objects_object_t*>(from_);
    const usize bytes = size_of(object);
    const u32 handle = objects_object_get_marks_handle(object);
    if (objects_object_get_marks_colour(object) != black) {
      free_handle(handle);
      from_ += bytes;
      continue;
    }
    surviving_ += from_ < noted_top_ ? bytes : 0;
    if (from_ != to_) {
      if (bytes > piece_bytes() && objects_instance_from_object(object) == nullptr) {
        start_moving(object, bytes);
        return false;
      }
      std::memmove(to_, from_, bytes);
      handle_point(space_, handle, to_);
      spent += 1 + bytes / kBytesPerUnit;
    }
    from_ += bytes;
    to_ += bytes;
  }
  heap.top = heap.limit = to_;
  return true;
}

// The free list is made again, from the table's low end, so that it gives out the high handles
// first. A handle that is taken meanwhile is one that has been passed, or a new one.
void HandleSpace::start_trimming() {
  heap_state_set_free_handle(&machine().heap, 0);
  trimmed_ = first_handle_;
}

bool HandleSpace::trim(usize budget) {
  for (; budget > 0 && trimmed_ < end_handle(); --budget, ++trimmed_) {
    if (object_of(trimmed_) != nullptr) {
      continue;
    }
    if (trimmed_ == first_handle_) {
      ++first_handle_;
    } else {
      free_handle(trimmed_);
    }
  }
  return trimmed_ == end_handle();
}

}  // namespace vm
