#include "egg_private.h"
#include "expect.h"

int main(void) {
  hen_hen_t hen;
  hen_hen_init_at(&hen, sizeof hen);
  egg_egg_set_age(hen_hen_at_laid(&hen), 3);
  egg_egg_set_mother(hen_hen_at_laid(&hen), &hen);
  const egg_egg_t egg = hen_lay(hen);
  EXPECT(egg_egg_get_age(&egg) == 3 && egg_egg_get_mother(&egg) == &hen);
}
