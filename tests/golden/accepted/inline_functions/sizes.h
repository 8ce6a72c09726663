static inline size_t head_size(void* context) {
  return *(size_t*)context;
}

static inline size_t tail_size(const m_block_t* block) {
  return m_block_get_total(block) - m_block_lengthof_head(block);
}
