static inline egg_egg_t lay_one(hen_hen_t mother) {
  return hen_hen_get_laid(&mother);
}
