extern char heap[64];

static inline uint16_t to_offset(void* object) {
  return (uint16_t)(object == NULL ? 0 : (char*)object - heap);
}

static inline void* from_offset(uint16_t stored) {
  return stored == 0 ? NULL : heap + stored;
}
