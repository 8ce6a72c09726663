#include <stdio.h>
#include <string.h>

#include "heap.h"
#include "interpreter.h"
#include "script.h"
#include "values.h"

static void run_script(bool stress) {
  heap_start(&stack, stress);
  make_script();
  call(0);
  printf("%zu allocations and %zu collections, in spaces of %d bytes\n", heap_allocations(),
         heap_collections(), objects_space_SIZEOF);
  printf("the table that it returns keeps %zu bytes alive\n", heap_collect());
}

static void print_size(const char* what, size_t size) {
  printf("%s: %zu\n", what, size);
}

static void print_sizes(void) {
  print_size("value", objects_value_SIZEOF);
  print_size("string of 5 bytes", heap_footprint(objects_string_size_for(5)));
  print_size("string of 20 bytes", heap_footprint(objects_string_size_for(20)));
  print_size("closure, no captures", heap_footprint(objects_closure_size_for(0)));
  print_size("closure, 2 captures", heap_footprint(objects_closure_size_for(2)));
  print_size("empty table", heap_footprint(objects_table_SIZEOF));
  print_size("table node", objects_nodes_size_for(1) - objects_nodes_size_for(0));
}

int main(int argc, char** argv) {
  if (argc == 1) {
    run_script(false);
  } else if (argc == 2 && strcmp(argv[1], "--stress") == 0) {
    run_script(true);
  } else if (argc == 2 && strcmp(argv[1], "--sizes") == 0) {
    print_sizes();
  } else {
    fprintf(stderr, "usage: %s [--stress | --sizes]\n", argv[0]);
    return 2;
  }
}
