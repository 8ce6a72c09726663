static inline size_t count_used(const queue_queue_t* q) {
  return queue_queue_get_used(q);
}
