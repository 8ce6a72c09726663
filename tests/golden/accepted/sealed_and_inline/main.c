#include "expect.h"
#include "m.h"

int main(void) {
  EXPECT(m_sealed_SIZEOF == 12 && m_dissolved_SIZEOF == 8 && m_nothing_SIZEOF == 1);
  m_place_t place;
  memset(&place, 0xFF, sizeof place);
  m_place_set_column(&place, 3);
  m_sealed_t sealed;
  m_sealed_set_kind(&sealed, 1);
  m_sealed_set_at(&sealed, place);
  m_place_set_line(m_sealed_at_at(&sealed), 40);
  place = m_sealed_get_at(&sealed);
  EXPECT(place.line == 40 && place.column == 3 && m_sealed_get_kind(&sealed) == 1);

  m_dissolved_t dissolved;
  m_dissolved_set_at_column(&dissolved, 5);
  m_dissolved_set_kind(&dissolved, 6);
  EXPECT(dissolved.at_column == 5 && dissolved.kind == 6);
}
