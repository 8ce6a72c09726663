#include "core/stack.hpp"

#include <algorithm>

namespace vm {
namespace {

// How many entries of a table start at or before a position.
usize entries_up_to(const u32* positions, u32 count, u32 position) {
  return static_cast<usize>(std::upper_bound(positions, positions + count, position) - positions);
}

}  // namespace

Activation Activation::caller_of(Thread* thread, u32 position) {
  const threads_frame_t* frame = frames_at(thread, position);
  const code_link_t* link = threads_frame_at_link(frame);
  const u32 back = code_link_get_result(link) == code_REPEATS ? 0 : 1;
  return {thread, position - code_link_get_distance(link), threads_frame_get_resume(frame) - back};
}

u32 line_at(Body body, u32 instruction) {
  const u32 offset = code_body_get_lines(body.record());
  if (offset == 0) {
    return 0;
  }
  const auto* table = record_at<const code_line_table_t>(offset);
  const usize count = entries_up_to(code_line_table_at_positions(table, 0),
                                    code_line_table_get_length(table), instruction - body.start());
  return count == 0 ? 0 : code_line_table_get_lines(table, count - 1);
}

void visit_frame(const Activation& activation, sde_visitor visit, void* context) {
  const Slots slots = activation.slots();
  const Body body = {threads_frame_get_body(slots.frame)};
  const auto* table = record_at<const code_map_table_t>(code_body_get_maps(body.record()));
  const usize count =
      entries_up_to(code_map_table_at_positions(table, 0), code_map_table_get_length(table),
                    activation.instruction - body.start());
  for (u32 byte = 0; byte < code_map_table_get_width(table); ++byte) {
    for (u32 bits = code_map_table_get_bits(table, count - 1, byte); bits != 0; bits &= bits - 1) {
      const u32 slot = slot_at(8 * byte + static_cast<u32>(std::countr_zero(bits)));
      Ref reference = slots.get<Ref>(slot);
      objects_reference_visit_refs(&reference, visit, context, nullptr);
      slots.set(slot, reference);
    }
  }
}

void visit_stacks(sde_visitor visit, void* context) {
  for (Thread* thread = machine().newest_thread; thread != nullptr;
       thread = threads_thread_get_older(thread)) {
    if (threads_thread_get_status(thread) == threads_status_ABSENT) {
      continue;
    }
    Activation activation = Activation::newest(thread);
    visit_frame(activation, visit, context);
    while (activation.position != 0) {
      activation = activation.caller();
      visit_frame(activation, visit, context);
    }
  }
}

u32 visit_root(u32 root, sde_visitor visit, void* context) {
  const auto* record = record_at<const classes_static_root_t>(root);
  Cell* cell = static_at<Cell>(classes_static_root_get_cell(record));
  objects_reference_cell_visit_refs(cell, visit, context, nullptr);
  return classes_static_root_get_previous(record);
}

void visit_roots(sde_visitor visit, void* context) {
  for (u32 root = machine().newest_root; root != 0;) {
    root = visit_root(root, visit, context);
  }
}

}  // namespace vm
