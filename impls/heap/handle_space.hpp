// The memory of the incremental collector: objects grow up from its start, and the table of handles
// down from its end. Each function does a bounded piece of work.
#pragma once

#include "common.hpp"

namespace vm {

class HandleSpace {
 public:
  HandleSpace(Partition& partition, usize bytes)
      : bytes_(bytes / kGranule * kGranule), space_(partition.take<char>(bytes_).data()) {}

  void start();

  usize size() const { return bytes_; }
  usize used() const { return static_cast<usize>(machine().heap.top - space_) + table_bytes(); }
  usize table_bytes() const { return bytes_ - first_handle_ * sizeof(u32); }
  // Whether an object and its handle fit beside that much, which includes the table.
  bool fits(usize bytes, usize taken) const;

  // Zeroes more of the buffer, towards room for an object that fits. Gives the bytes added.
  usize prepare(usize bytes);
  bool is_prepared(usize bytes) const;

  u32 first_handle() const { return first_handle_; }
  u32 end_handle() const { return static_cast<u32>(bytes_ / sizeof(u32)); }
  // NULL if the handle is free.
  objects_object_t* object_of(u32 handle) const;

  // Frees what is not black, and slides the rest down, new objects included. The count is that of
  // the bytes that were marked among those that were there at `note_top`.
  void note_top();
  void start_sliding();
  bool slide(usize budget);
  void move_on();
  usize surviving_bytes() const { return surviving_; }

  // Shortens the table to its last handle in use.
  void start_trimming();
  bool trim(usize budget);

 private:
  static constexpr usize kStandInBytes = round_up<usize>(objects_longs_SIZE_FOR(0), kGranule);

  void free_handle(u32 handle);
  void start_moving(objects_object_t* array, usize bytes);
  void move_piece(usize bytes);

  usize bytes_;
  // It starts with the stand-in: an empty array, which takes the place of one that is half moved.
  char* space_;
  u32 first_handle_ = 0;
  u32 trimmed_ = 0;
  char* noted_top_ = nullptr;
  char* from_ = nullptr;
  char* to_ = nullptr;
  usize surviving_ = 0;
  char* moved_array_ = nullptr;
  usize left_to_move_ = 0;
};

}  // namespace vm
