// Tells the barrier of the references that a write overwrites. With a barrier, this becomes part of
// the generated sde_references.h, which defines the three functions that are only declared here.
#ifndef SDE_BARRIERS_H
#define SDE_BARRIERS_H

#include "slots.h"

SDE_BEGIN_C

SDE_ALWAYS_INLINE void* sde_slot_get(sde_slot slot);
SDE_ALWAYS_INLINE void sde_slot_set(sde_slot slot, void* value);
SDE_ALWAYS_INLINE void sde_barrier(void* owner, sde_slot slot, void* value);

// A visitor for slots that stop being live.
SDE_INLINE bool sde_drop_slot(void* owner, sde_slot slot) {
  sde_barrier(owner, slot, NULL);
  sde_slot_set(slot, NULL);
  return true;
}

// Before the word at `value` is stored in a slot. The barrier hears of it if either is a reference.
SDE_ALWAYS_INLINE void sde_before_word(void* owner, sde_slot slot, bool old_refers, void* value,
                                       bool new_refers) {
  sde_slot incoming = slot;
  incoming.address = value;
  if (new_refers && !old_refers) {
    sde_slot_set_bits(slot, sde_slot_bits(incoming) & slot.tag_mask);
  }
  if (new_refers || old_refers) {
    sde_barrier(owner, slot, new_refers ? sde_slot_get(incoming) : NULL);
  }
}

SDE_ALWAYS_INLINE bool sde_same_slot(sde_slot one, sde_slot other) {
  return one.address == other.address && one.size == other.size && one.tag_mask == other.tag_mask;
}

typedef struct sde_overwrite {
  void* owner;
  const char* begin;
  const char* end;
  sde_slot kept;
  bool kept_is_live;
} sde_overwrite;

SDE_INLINE bool sde_drop_overwritten(void* context, sde_slot slot) {
  sde_overwrite* write = (sde_overwrite*)context;
  const char* begin = (const char*)slot.address;
  if (sde_same_slot(slot, write->kept)) {
    write->kept_is_live = true;
  } else if (begin < write->end && write->begin < begin + slot.size) {
    sde_drop_slot(write->owner, slot);
  }
  return true;
}

// Before a write inside a traced member: drops the live slots that it touches. A slot that is about
// to get another reference is spared, and the result says whether it is live.
SDE_INLINE bool sde_drop_traced(void* owner, sde_tracer trace, void* object, sde_slot kept,
                                size_t size) {
  const char* begin = (const char*)kept.address;
  sde_overwrite write = {owner, begin, begin + size, kept, false};
  trace(object, sde_drop_overwritten, &write);
  return write.kept_is_live;
}

// The assignment of a whole value, `from`, over `to`. `old` is a copy of `to`, since clearing a
// slot there may clear what was a tag.
typedef struct sde_assignment {
  void* owner;
  char* to;
  char* old;
  char* from;
  sde_walker walk;
} sde_assignment;

SDE_INLINE bool sde_keep_first(void* context, sde_slot slot) {
  *(sde_slot*)context = slot;
  return false;
}

SDE_INLINE sde_slot sde_moved_slot(sde_slot slot, const char* from, char* to) {
  slot.address = to + ((const char*)slot.address - from);
  return slot;
}

SDE_INLINE bool sde_is_live(sde_walker walk, char* object, sde_slot slot) {
  sde_cursor cursor = {(size_t)((char*)slot.address - object), 0};
  sde_slot first = {NULL, 0, 0, 0};
  walk(object, sde_keep_first, &first, &cursor);
  return sde_same_slot(first, slot);
}

SDE_INLINE bool sde_drop_unassigned(void* context, sde_slot slot) {
  const sde_assignment* change = (const sde_assignment*)context;
  if (!sde_is_live(change->walk, change->from, sde_moved_slot(slot, change->old, change->from))) {
    sde_drop_slot(change->owner, sde_moved_slot(slot, change->old, change->to));
  }
  return true;
}

SDE_INLINE bool sde_announce_assigned(void* context, sde_slot slot) {
  const sde_assignment* change = (const sde_assignment*)context;
  const sde_slot target = sde_moved_slot(slot, change->from, change->to);
  if (change->old == NULL ||
      !sde_is_live(change->walk, change->old, sde_moved_slot(slot, change->from, change->old))) {
    sde_slot_set_bits(target, sde_slot_bits(slot) & slot.tag_mask);
  }
  sde_barrier(change->owner, target, sde_slot_get(slot));
  return true;
}

// Calls the barrier once for each slot that is live before or after. `old` is NULL if `to` is not
// traced now.
SDE_INLINE void sde_before_assignment(void* owner, void* to, void* old, const void* from,
                                      sde_walker walk) {
  sde_assignment change = {owner, (char*)to, (char*)old, sde_bytes(from), walk};
  if (old != NULL) {
    walk(old, sde_drop_unassigned, &change, NULL);
  }
  walk(change.from, sde_announce_assigned, &change, NULL);
}

SDE_END_C

#endif
