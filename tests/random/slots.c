// The harness's collector: it compares visits and barriers with what the model expects.
#include "common_private.h"
#include "harness.h"

ALIGNED(TARGET_SIZE) char targets[TARGETS * TARGET_SIZE];

enum { CAPACITY = 160, ABSENT = -1 };

// A slot that is live before a write, after it, or both. A visit uses only `old`.
typedef struct expectation {
  const char* address;
  int8_t old_kind;
  int8_t old_target;
  int8_t new_kind;
  int8_t new_target;
} expectation;

static expectation expected[CAPACITY];
static size_t expected_count;

static expectation* expectation_at(const void* address) {
  for (size_t i = 0; i < expected_count; ++i) {
    if (expected[i].address == address) {
      return &expected[i];
    }
  }
  if (expected_count == CAPACITY) {
    fail(-__LINE__);
  }
  const expectation blank = {address, ABSENT, 0, ABSENT, 0};
  expected[expected_count] = blank;
  return &expected[expected_count++];
}

void expect_old(const void* address, int kind, int target) {
  expectation* slot = expectation_at(address);
  slot->old_kind = (int8_t)kind;
  slot->old_target = (int8_t)target;
}

void expect_new(const void* address, int kind, int target) {
  expectation* slot = expectation_at(address);
  slot->new_kind = (int8_t)kind;
  slot->new_target = (int8_t)target;
}

void expect_slot(const void* address, int kind, int target) {
  expect_old(address, kind, target);
}

typedef struct visit {
  const char* original;
  char* object;
  bool goes_on;
  size_t count;
  bool seen[CAPACITY];
  bool is_good;
} visit;

static bool note_slot(void* context, sde_slot slot) {
  visit* state = context;
  const char* address = state->original + ((char*)slot.address - state->object);
  size_t i = 0;
  while (i < expected_count && expected[i].address != address) {
    ++i;
  }
  if (i == expected_count || state->seen[i] ||
      sde_slot_get(slot) != TARGET(expected[i].old_target)) {
    state->is_good = false;
  } else {
    state->seen[i] = true;
  }
  ++state->count;
  return state->goes_on;
}

static bool visits_at_once(void* object, sde_walker walk, sde_cursor* cursor) {
  visit state = {object, object, true, 0, {false}, true};
  return walk(object, note_slot, &state, cursor) && state.is_good && state.count == expected_count;
}

static bool visits_with_pauses(const void* object, size_t size, sde_walker walk) {
  enum { GREATEST_ALIGNMENT = 32 };
  char* copies[] = {new_block(size, GREATEST_ALIGNMENT), new_block(size, GREATEST_ALIGNMENT)};
  visit state = {object, NULL, false, 0, {false}, true};
  sde_cursor cursor = {0, 0};
  for (size_t pauses = 0; state.is_good; ++pauses) {
    state.object = memcpy(copies[pauses % 2], object, size);
    const bool is_done = walk(state.object, note_slot, &state, &cursor);
    state.is_good = state.is_good && state.count == pauses + !is_done;
    if (is_done) {
      break;
    }
  }
  free_block(copies[1]);
  free_block(copies[0]);
  return state.is_good && state.count == expected_count && cursor.offset == 0 && cursor.traced == 0;
}

bool visits_are_as_expected(void* object, size_t size, sde_walker walk) {
  sde_cursor cursor = {0, 0};
  const bool is_good = visits_at_once(object, walk, NULL) &&
                       visits_at_once(object, walk, &cursor) &&
                       visits_with_pauses(object, size, walk);
  expected_count = 0;
  return is_good;
}

bool move_to_next(void* context, sde_slot slot) {
  (void)context;
  const int number = number_of(sde_slot_get(slot));
  if (number != 0) {
    sde_slot_set(slot, TARGET(number % (TARGETS - 1) + 1));
  }
  return true;
}

typedef struct store {
  const void* owner;
  const void* address;
  const void* old_value;
  const void* new_value;
} store;

static store stores[CAPACITY];
static size_t store_count;

void on_store(void* owner, sde_slot slot, void* value) {
  if (store_count == CAPACITY) {
    fail(-__LINE__);
  }
  const store made = {owner, slot.address, sde_slot_get(slot), value};
  stores[store_count++] = made;
}

// Removes one such store, if there was one.
static bool take_store(const void* owner, const void* address, int old_target, int new_target) {
  for (size_t i = 0; i < store_count; ++i) {
    const store* made = &stores[i];
    if (made->owner == owner && made->address == address && made->old_value == TARGET(old_target) &&
        made->new_value == TARGET(new_target)) {
      stores[i] = stores[--store_count];
      return true;
    }
  }
  return false;
}

static bool take_stores(const void* owner, const expectation* slot) {
  // Slots of different kinds at one address may count as one, or as two.
  const bool may_be_two =
      slot->old_kind != ABSENT && slot->new_kind != ABSENT && slot->old_kind != slot->new_kind;
  if (may_be_two && take_store(owner, slot->address, slot->old_target, 0)) {
    return take_store(owner, slot->address, 0, slot->new_target) || slot->new_target == 0;
  }
  return take_store(owner, slot->address, slot->old_target, slot->new_target);
}

bool barrier_was_as_expected(const void* owner) {
  bool is_good = true;
  for (; expected_count > 0; --expected_count) {
    is_good = take_stores(owner, &expected[expected_count - 1]) && is_good;
  }
  return is_good && store_count == 0;
}
