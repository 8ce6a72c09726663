package java.util.regex;

/** A set of code points: a bitmap for ASCII, and the expression that defines it for the rest. */
final class CharSet {
  private static final int RANGE = 0, FOLDED_RANGE = 1, UNION = 2, INTERSECTION = 3;
  private static final int COMPLEMENT = 4, CATEGORIES = 5, PROPERTY = 6;

  /** Code points 0 to 63, and 64 to 127. */
  long low, high;

  private final int kind;
  private int first, last;
  private CharSet left, right;

  private CharSet(int kind) {
    this.kind = kind;
  }

  /** The flags say whether, and how far, case is ignored. */
  static CharSet range(int first, int last, int flags) {
    boolean ignoresCase = (flags & Pattern.CASE_INSENSITIVE) != 0;
    boolean folds = ignoresCase && (flags & Pattern.UNICODE_CASE) != 0;
    CharSet set = new CharSet(folds ? FOLDED_RANGE : RANGE);
    set.first = folds && first == last ? folded(first) : first;
    set.last = folds && first == last ? set.first : last;
    set.low = bits(set.first, set.last);
    set.high = bits(set.first - 64, set.last - 64);
    if (ignoresCase) {
      long letters = (set.high | set.high >>> 32) & bits('A' - 64, 'Z' - 64);
      set.high |= letters | letters << 32;
    }
    return set;
  }

  /** The characters are pairs of a first and a last. */
  static CharSet ranges(String bounds) {
    CharSet set = null;
    for (int at = 0; at < bounds.length(); at += 2) {
      set = union(set, range(bounds.charAt(at), bounds.charAt(at + 1), 0));
    }
    return set;
  }

  private static long bits(int first, int last) {
    return first > 63 || last < 0 ? 0 : -1L << Math.max(first, 0) & -1L >>> 63 - Math.min(last, 63);
  }

  static int folded(int point) {
    return Character.toLowerCase(Character.toUpperCase(point));
  }

  /** A bit for each value of Character.getType. */
  static CharSet categories(int mask) {
    return tested(CATEGORIES, mask);
  }

  /** One of the numbers of NamedSets.hasProperty. */
  static CharSet property(int number) {
    return tested(PROPERTY, number);
  }

  private static CharSet tested(int kind, int argument) {
    CharSet set = new CharSet(kind);
    set.first = argument;
    for (int point = 0; point < 64; point++) {
      set.low |= set.evaluate(point) ? 1L << point : 0;
      set.high |= set.evaluate(point + 64) ? 1L << point : 0;
    }
    return set;
  }

  /** Null stands for no operand yet. */
  static CharSet union(CharSet left, CharSet right) {
    return left == null ? right
                        : joined(UNION, left, right, left.low | right.low, left.high | right.high);
  }

  static CharSet intersection(CharSet left, CharSet right) {
    if (left == null || right == null) {
      return left == null ? right : left;
    }
    return joined(INTERSECTION, left, right, left.low & right.low, left.high & right.high);
  }

  CharSet complement() {
    return joined(COMPLEMENT, this, null, ~low, ~high);
  }

  private static CharSet joined(int kind, CharSet left, CharSet right, long low, long high) {
    CharSet set = new CharSet(kind);
    set.left = left;
    set.right = right;
    set.low = low;
    set.high = high;
    return set;
  }

  boolean has(int point) {
    return point < 128 ? ((point < 64 ? low : high) >>> point & 1) != 0 : evaluate(point);
  }

  private boolean evaluate(int point) {
    CharSet set = this;
    // A long list of members leans to the left, and must not take a frame for each.
    for (; set.kind == UNION; set = set.left) {
      if (set.right.evaluate(point)) {
        return true;
      }
    }
    return switch (set.kind) {
      case RANGE -> set.spans(point);
      case FOLDED_RANGE ->
        set.spans(point) || set.spans(Character.toUpperCase(point)) || set.spans(folded(point));
      case INTERSECTION -> set.left.evaluate(point) && set.right.evaluate(point);
      case COMPLEMENT -> !set.left.evaluate(point);
      case CATEGORIES -> (set.first >> Character.getType(point) & 1) != 0;
      default -> NamedSets.hasProperty(set.first, point);
    };
  }

  private boolean spans(int point) {
    return point >= first && point <= last;
  }
}
