#include "expect.h"
#include "process.h"

void init_thread_X(process_thread_t* t) {
  memset(t, 'X', sizeof *t);
}

int main(void) {
  process_thread_t thread;
  process_init_thread(&thread);
  EXPECT(sizeof thread == 1024 && ((char*)&thread)[1023] == 'X');
}
