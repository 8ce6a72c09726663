extern int stores;

static inline void on_store(void* owner, sde_slot slot, void* value) {
  (void)owner;
  (void)slot;
  (void)value;
  ++stores;
}
