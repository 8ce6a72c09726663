// How a collector sees an object's references. What depends on how references are stored, such as
// sde_slot_get and sde_slot_set, is in the generated sde_references.h.
#ifndef SDE_SLOTS_H
#define SDE_SLOTS_H

#include "bits.h"

SDE_BEGIN_C

// Where one reference is stored. In a word it shares its bytes with a tag.
typedef struct sde_slot {
  void* address;
  uint8_t size;
  uint8_t shift;
  uint64_t tag_mask;
} sde_slot;

// Returns false to pause after this slot.
typedef bool (*sde_visitor)(void* context, sde_slot slot);

// Where a paused visit goes on. All zero is the start, and a finished visit leaves it so. It holds
// no address, so the object may move meanwhile.
typedef struct sde_cursor {
  size_t offset;
  // How many slots the `@trace` functions of the member at that offset have given.
  size_t traced;
} sde_cursor;

// A `@trace` function, and the function that visits a type's references.
typedef void (*sde_tracer)(void* object, sde_visitor visit, void* context);
typedef bool (*sde_walker)(void* object, sde_visitor visit, void* context, sde_cursor* cursor);

SDE_ALWAYS_INLINE sde_slot sde_word_slot(void* address, uint8_t size, uint8_t shift,
                                         uint64_t tag_mask) {
  const sde_slot slot = {address, size, shift, tag_mask};
  return slot;
}

SDE_ALWAYS_INLINE uint64_t sde_slot_bits(sde_slot slot) {
  switch (slot.size) {
    case 1:
      return SDE_LOAD(sde_aligned8, slot.address);
    case 2:
      return SDE_LOAD(sde_aligned16, slot.address);
    case 4:
      return SDE_LOAD(sde_aligned32, slot.address);
    default:
      return SDE_LOAD(sde_aligned64, slot.address);
  }
}

SDE_ALWAYS_INLINE void sde_slot_set_bits(sde_slot slot, uint64_t bits) {
  switch (slot.size) {
    case 1:
      SDE_STORE(sde_aligned8, slot.address, (uint8_t)bits);
      break;
    case 2:
      SDE_STORE(sde_aligned16, slot.address, (uint16_t)bits);
      break;
    case 4:
      SDE_STORE(sde_aligned32, slot.address, (uint32_t)bits);
      break;
    default:
      SDE_STORE(sde_aligned64, slot.address, bits);
  }
}

// One call of visit_refs. Slots come in the order of their addresses, so an offset says which are
// still to come. Without a cursor that offset is a constant 0, and the tests on it fold away.
typedef struct sde_walk {
  char* object;
  sde_cursor* cursor;
  sde_cursor from;
} sde_walk;

SDE_ALWAYS_INLINE sde_walk sde_start_walk(void* object, sde_cursor* cursor) {
  sde_walk walk = {(char*)object, cursor, {0, 0}};
  if (cursor != NULL) {
    const sde_cursor start = {0, 0};
    walk.from = *cursor;
    *cursor = start;
  }
  return walk;
}

SDE_ALWAYS_INLINE bool sde_pause_walk(sde_walk walk, size_t offset, size_t traced) {
  if (walk.cursor != NULL) {
    walk.cursor->offset = offset;
    walk.cursor->traced = traced;
  }
  return false;
}

SDE_ALWAYS_INLINE bool sde_walk_slot(sde_walk walk, sde_slot slot, sde_visitor visit,
                                     void* context) {
  const size_t offset = (size_t)((char*)slot.address - walk.object);
  return offset < walk.from.offset || visit(context, slot) || sde_pause_walk(walk, offset + 1, 0);
}

// The first element of an array that may have a slot still to come.
SDE_ALWAYS_INLINE size_t sde_walk_first(sde_walk walk, const char* array, size_t stride) {
  const size_t offset = (size_t)(array - walk.object);
  return walk.from.offset > offset && stride != 0 ? (walk.from.offset - offset) / stride : 0;
}

// Stands between a `@trace` function and the visitor, so that the function need not know of
// pauses: it is run again, and the slots that were given before are left out.
typedef struct sde_tracing {
  sde_visitor visit;
  void* context;
  size_t offset;
  size_t given;
  size_t skipped;
  bool paused;
} sde_tracing;

SDE_INLINE bool sde_pass_traced(void* context, sde_slot slot) {
  sde_tracing* tracing = (sde_tracing*)context;
  if (!tracing->paused && tracing->given++ >= tracing->skipped) {
    tracing->paused = !tracing->visit(tracing->context, slot);
  }
  return !tracing->paused;
}

// Arms of one union may be traced at one offset, and then share a count.
SDE_INLINE bool sde_walk_traced(sde_walk walk, sde_tracing* tracing, const char* member,
                                sde_tracer trace, void* object) {
  const size_t offset = (size_t)(member - walk.object);
  if (offset < walk.from.offset) {
    return true;
  }
  tracing->given = offset == tracing->offset ? tracing->given : 0;
  tracing->offset = offset;
  tracing->skipped = offset == walk.from.offset ? walk.from.traced : 0;
  trace(object, sde_pass_traced, tracing);
  return !tracing->paused || sde_pause_walk(walk, offset, tracing->given);
}

SDE_ALWAYS_INLINE bool sde_visit_nothing(void* object, sde_visitor visit, void* context,
                                         sde_cursor* cursor) {
  (void)visit;
  (void)context;
  (void)sde_start_walk(object, cursor);
  return true;
}

SDE_END_C

#define SDE_NO_REFS(T, ref, ...) sde_visit_nothing(SDE_TO_MUTABLE(T##_t, ref), __VA_ARGS__)

#endif
