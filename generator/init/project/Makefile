SDEC ?= sdec
# For a cross build, set this to `--target NAME`.
SDEFLAGS ?=
CFLAGS ?= -O2 -g -Wall -Wextra

CONFIGURATION = numbers.idl numbers_array.imp
SOURCES = main.c numbers_array.c

OBJECTS = $(SOURCES:%.c=build/%.o)

build/app: $(OBJECTS)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $(OBJECTS) $(LDLIBS)

build/%.o: %.c build/sde/sde.h Makefile
	@mkdir -p $(@D)
	$(CC) -I. -Ibuild/sde $(CPPFLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<

# sde.h stands for all the headers. It is touched because sdec leaves an unchanged file alone.
# sde.d adds the imported files to this rule.
build/sde/sde.h: $(CONFIGURATION) Makefile $(wildcard $(shell command -v $(SDEC)))
	$(SDEC) generate $(CONFIGURATION) $(SDEFLAGS) -o build/sde --depfile build/sde/sde.d
	touch $@

clean:
	rm -rf build

.PHONY: clean
.DELETE_ON_ERROR:

-include build/sde/sde.d $(OBJECTS:.o=.d)
