package java.lang;

/** Reads UnicodeTables. Each table takes heap only from its first use. */
final class Unicode {
  // Sets of categories, with a bit for each.
  static final int LETTERS = 1 << Character.UPPERCASE_LETTER | 1 << Character.LOWERCASE_LETTER
      | 1 << Character.TITLECASE_LETTER | 1 << Character.MODIFIER_LETTER
      | 1 << Character.OTHER_LETTER;
  static final int IDENTIFIER_STARTS = LETTERS | 1 << Character.LETTER_NUMBER
      | 1 << Character.CURRENCY_SYMBOL | 1 << Character.CONNECTOR_PUNCTUATION;
  static final int IDENTIFIER_PARTS = IDENTIFIER_STARTS | 1 << Character.DECIMAL_DIGIT_NUMBER
      | 1 << Character.NON_SPACING_MARK | 1 << Character.COMBINING_SPACING_MARK
      | 1 << Character.FORMAT;

  // The bits of UnicodeTables.properties: what a category does not already imply.
  private static final int LOWER = 1, UPPER = 2, ALPHABETIC = 4, IDEOGRAPHIC = 8;

  private static Runs categories;
  private static Runs properties;

  private Unicode() {}

  /** A value below 32 for each code point. A character holds a run's length and its value. */
  private static final class Runs {
    private static final int VALUE_BITS = 5;
    private static final int STRIDE = 16;

    private final String runs;

    /** The first code point of every STRIDE-th run. */
    private final int[] starts;

    Runs(String runs) {
      this.runs = runs;
      starts = new int[(runs.length() + STRIDE - 1) / STRIDE];
      for (int index = 0, start = 0; index < runs.length(); index++) {
        if (index % STRIDE == 0) {
          starts[index / STRIDE] = start;
        }
        start += runs.charAt(index) >> VALUE_BITS;
      }
    }

    int valueAt(int point) {
      if (!Character.isValidCodePoint(point)) {
        return 0;
      }
      int low = 0;
      for (int high = starts.length; high - low > 1;) {
        int middle = low + high >>> 1;
        if (starts[middle] <= point) {
          low = middle;
        } else {
          high = middle;
        }
      }
      int rest = point - starts[low];
      for (int index = low * STRIDE; index < runs.length(); index++) {
        rest -= runs.charAt(index) >> VALUE_BITS;
        if (rest < 0) {
          return runs.charAt(index) & (1 << VALUE_BITS) - 1;
        }
      }
      return 0;
    }
  }

  static int category(int point) {
    if (categories == null) {
      categories = new Runs(UnicodeTables.categories());
    }
    return categories.valueAt(point);
  }

  private static boolean has(int point, int property) {
    if (properties == null) {
      properties = new Runs(UnicodeTables.properties());
    }
    return (properties.valueAt(point) & property) != 0;
  }

  static boolean isIn(int point, int set) {
    return (set >> category(point) & 1) != 0;
  }

  static boolean isLowerCase(int point) {
    return category(point) == Character.LOWERCASE_LETTER || has(point, LOWER);
  }

  static boolean isUpperCase(int point) {
    return category(point) == Character.UPPERCASE_LETTER || has(point, UPPER);
  }

  static boolean isAlphabetic(int point) {
    return isIn(point, LETTERS | 1 << Character.LETTER_NUMBER) || has(point, ALPHABETIC);
  }

  static boolean isIdeographic(int point) {
    return has(point, IDEOGRAPHIC);
  }

  /**
   * A table of ranges in rising order, each two ints in four characters. The first int holds the
   * start (21 bits), whether only every second code point belongs (1) and the last offset (10). The
   * second is added to a code point to map it.
   */
  static int map(String ranges, int point, int otherwise) {
    int low = 0;
    for (int high = ranges.length() / 4; high - low > 1;) {
      int middle = low + high >>> 1;
      if (intAt(ranges, 4 * middle) >>> 11 <= point) {
        low = middle;
      } else {
        high = middle;
      }
    }
    int range = intAt(ranges, 4 * low);
    int offset = point - (range >>> 11);
    boolean belongs = offset >= 0 && offset <= (range & 0x3FF) && (offset & range >> 10 & 1) == 0;
    return belongs ? point + intAt(ranges, 4 * low + 2) : otherwise;
  }

  private static int intAt(String table, int index) {
    return table.charAt(index) << 16 | table.charAt(index + 1);
  }

  /** The capitals of a character that has several, or null. Entries are padded with spaces. */
  static String longUpperCase(int point) {
    String table = UnicodeTables.longUpperCase();
    for (int at = 0; at < table.length() && table.charAt(at) <= point; at += 4) {
      if (table.charAt(at) == point) {
        return table.substring(at + 1, at + 4).trim();
      }
    }
    return null;
  }
}
