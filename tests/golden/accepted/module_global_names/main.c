#include "expect.h"
#include "m.h"

global_handle_t open_handle(global_mode_t how) {
  global_handle_t handle;
  memset(&handle, how, sizeof handle);
  return handle;
}

int main(void) {
  const global_handle_t handle = global_open(global_mode_ON);
  EXPECT(global_handle_get_bytes(&handle, global_LIMIT - 1) == 1);
}
