/* Compiled, never linked or run: SdeTarget.cmake reads the strings out of the object file. It may
   be compiled as C++ too. */
#include <limits.h>
#include <stddef.h>
#include <stdint.h>

#define ALIGNMENT_PROBE(name, type) \
  struct name {                     \
    char before;                    \
    type value;                     \
  }

typedef void (*function_pointer)(void);

struct mixed_sizes {
  unsigned char small : 1;
  unsigned int large : 1;
};

struct straddling {
  unsigned char first : 7;
  unsigned char second : 2;
  unsigned char third : 7;
};

struct unnamed_field {
  char named;
  unsigned int : 1;
};

ALIGNMENT_PROBE(of_u16, uint16_t);
ALIGNMENT_PROBE(of_u32, uint32_t);
ALIGNMENT_PROBE(of_u64, uint64_t);
ALIGNMENT_PROBE(of_float, float);
ALIGNMENT_PROBE(of_double, double);
ALIGNMENT_PROBE(of_pointer, void*);
ALIGNMENT_PROBE(of_unnamed_field, struct unnamed_field);
#if defined(_MSC_VER)
ALIGNMENT_PROBE(of_greatest, double);
#else
ALIGNMENT_PROBE(of_greatest, max_align_t);
#endif

#define ALIGNMENT(name) offsetof(struct name, value)
#define HAS_F64 (sizeof(double) == 8)

#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
#define BYTE_ORDER_INDEX 1
#elif defined(_MSC_VER) || (defined(__BYTE_ORDER__) && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__)
#define BYTE_ORDER_INDEX 0
#else
#error "the compiler does not say whether it is little-endian or big-endian"
#endif

#define BIT_FIELD_RULES_INDEX                   \
  (sizeof(struct mixed_sizes) > sizeof(int) ? 0 \
   : sizeof(struct straddling) == 2         ? 1 \
   : ALIGNMENT(of_unnamed_field) > 1        ? 2 \
                                            : 3)

/* What every SDE target takes for granted. */
#define IS_DESCRIBABLE                                                            \
  (CHAR_BIT == 8 && sizeof(function_pointer) == sizeof(void*) &&                  \
   sizeof(size_t) == sizeof(void*) && ALIGNMENT(of_float) == ALIGNMENT(of_u32) && \
   (!HAS_F64 || ALIGNMENT(of_double) == ALIGNMENT(of_u64)))

#define NUMBER(value) ' ', (char)('0' + (value) / 10), (char)('0' + (value) % 10)

char sde_numbers[] = {
    '\n',
    'S',
    'D',
    'E',
    '#',
    NUMBER(IS_DESCRIBABLE),
    NUMBER(ALIGNMENT(of_u16)),
    NUMBER(ALIGNMENT(of_u32)),
    NUMBER(ALIGNMENT(of_u64)),
    NUMBER(sizeof(void*)),
    NUMBER(ALIGNMENT(of_pointer)),
    NUMBER(ALIGNMENT(of_greatest)),
    NUMBER(HAS_F64),
    NUMBER(BYTE_ORDER_INDEX),
    NUMBER(BIT_FIELD_RULES_INDEX),
    '\n',
};

#if defined(_WIN64) && (defined(__x86_64__) || defined(_M_X64))
#define PROCESSOR "x86_64-windows"
#elif defined(__x86_64__)
#define PROCESSOR "x86_64"
#elif defined(__i386__)
#define PROCESSOR "i686"
#elif defined(__aarch64__)
#define PROCESSOR "aarch64"
#elif defined(__arm__)
#define PROCESSOR "arm"
#elif defined(__riscv) && __riscv_xlen == 64
#define PROCESSOR "riscv64"
#elif defined(__riscv)
#define PROCESSOR "riscv32"
#elif defined(__sparc__)
#define PROCESSOR "sparc64"
#elif defined(__wasm32__)
#define PROCESSOR "wasm32"
#elif defined(__m68k__)
#define PROCESSOR "m68k"
#elif defined(__MSP430__)
#define PROCESSOR "msp430"
#elif defined(__AVR__)
#define PROCESSOR "avr"
#else
#define PROCESSOR "other"
#endif

/* Only a candidate: flags and systems vary the ABI, so the numbers must agree as well. */
char sde_processor[] = "\nSDE@" PROCESSOR "\n";
