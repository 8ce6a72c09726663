#include "app.h"
#include "expect.h"

int main(void) {
  app_scene_t scene;
  shapes_point_set_y(app_scene_at_theirs(&scene), -4);
  app_point_set_own(app_scene_at_mine(&scene), 1);
  app_scene_set_background(&scene, colours_colour_GREEN);
  EXPECT(scene.theirs.y == -4 && scene.mine.own == 1 && scene.background == 1);
  EXPECT(app_scene_lengthof_levels(&scene) == colours_DEPTH);
}
