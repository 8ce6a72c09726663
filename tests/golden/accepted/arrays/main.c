#include "expect.h"
#include "m.h"

int main(void) {
  m_grid_t grid;
  m_grid_init_at(&grid, sizeof grid);
  EXPECT(m_grid_lengthof_before(&grid) == 3 && m_grid_lengthof1_before(&grid) == 2);
  EXPECT(m_grid_lengthof_after(&grid) == 2 && m_grid_lengthof1_after(&grid) == 3);
  m_grid_set_before(&grid, 2, 1, 500);
  EXPECT(grid.before[2][1] == 500);
  EXPECT(m_grid_after(&grid, 1, 1) - m_grid_after(&grid, 0, 0) == 4);
  EXPECT(m_grid_at_after(&grid, 0, 3) == m_grid_at_after(&grid, 1, 0));
  m_grid_set_rows_key(&grid, 1, 70000);
  m_grid_set_rows_marks(&grid, 1, 0, 9);
  EXPECT(m_grid_get_rows_key(&grid, 1) == 70000 && m_grid_get_rows_key(&grid, 0) == 0);
  EXPECT(m_grid_get_rows_marks(&grid, 1, 0) == 9 && m_grid_get_rows_marks(&grid, 0, 1) == 0);

  m_points_t points;
  m_points_set_y(&points, 3, -5);
  EXPECT(m_points_get_y(&points, 3) == -5 && m_points_y(&points, 3) == (char*)&points + 14);
}
