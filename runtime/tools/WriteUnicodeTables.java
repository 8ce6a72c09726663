import java.util.Locale;
import java.util.function.IntUnaryOperator;

/**
 * Prints the library's Unicode tables, in the forms that java.lang.Unicode reads. They hold the
 * facts of the Unicode version of the JDK that runs this:
 *
 * <pre>
 * java runtime/tools/WriteUnicodeTables.java > runtime/library/java/lang/UnicodeTables.java
 * </pre>
 */
public final class WriteUnicodeTables {
  private static final int END = Character.MAX_CODE_POINT + 1;
  private static final int LONGEST_RUN = 2047;
  private static final int LONGEST_RANGE = 1023;
  private static final int UNMAPPED = Integer.MIN_VALUE;

  public static void main(String[] arguments) {
    System.out.println("package java.lang;\n");
    System.out.println("/** Written by runtime/tools/WriteUnicodeTables.java. Do not edit. */");
    System.out.println("final class UnicodeTables {\n  private UnicodeTables() {}");
    print("categories", runs(Character::getType));
    print("properties", runs(WriteUnicodeTables::properties));
    print("lowerCase", ranges(Character::toLowerCase, point -> point));
    print("upperCase", ranges(Character::toUpperCase, point -> point));
    print("titleCase", ranges(Character::toTitleCase, Character::toUpperCase));
    print("numbers", ranges(Character::getNumericValue, point -> -1));
    print("longUpperCase", longUpperCase());
    System.out.println("}");
  }

  private static int properties(int point) {
    int category = Character.getType(point);
    boolean lower = Character.isLowerCase(point) && category != Character.LOWERCASE_LETTER;
    boolean upper = Character.isUpperCase(point) && category != Character.UPPERCASE_LETTER;
    boolean alphabetic = Character.isAlphabetic(point) && !Character.isLetter(point)
        && category != Character.LETTER_NUMBER;
    return (lower ? 1 : 0) | (upper ? 2 : 0) | (alphabetic ? 4 : 0)
        | (Character.isIdeographic(point) ? 8 : 0);
  }

  private static String runs(IntUnaryOperator values) {
    StringBuilder table = new StringBuilder();
    int needed = 0;
    for (int start = 0, end = 0; start < END; start = end) {
      int value = values.applyAsInt(start);
      while (end < END && end - start < LONGEST_RUN && values.applyAsInt(end) == value) {
        end++;
      }
      table.append((char) (end - start << 5 | value));
      needed = value == 0 ? needed : table.length();
    }
    return table.substring(0, needed);
  }

  private static String ranges(IntUnaryOperator mapping, IntUnaryOperator otherwise) {
    int[] changes = new int[END];
    for (int point = 0; point < END; point++) {
      int mapped = mapping.applyAsInt(point);
      changes[point] = mapped == otherwise.applyAsInt(point) ? UNMAPPED : mapped - point;
    }
    StringBuilder table = new StringBuilder();
    for (int start = 0; start < END; start++) {
      if (changes[start] != UNMAPPED) {
        int step = changes[start + 1] == UNMAPPED ? 2 : 1;
        int last = start;
        while (last + step - start <= LONGEST_RANGE && changes[last + step] == changes[start]
            && (step == 1 || changes[last + 1] == UNMAPPED)) {
          last += step;
        }
        appendInt(table, start << 11 | step - 1 << 10 | last - start);
        appendInt(table, changes[start]);
        start = last;
      }
    }
    return table.toString();
  }

  private static void appendInt(StringBuilder table, int value) {
    table.append((char) (value >>> 16)).append((char) value);
  }

  private static String longUpperCase() {
    StringBuilder table = new StringBuilder();
    for (char unit = 0; unit < Character.MAX_VALUE; unit++) {
      String upper = String.valueOf(unit).toUpperCase(Locale.ROOT);
      if (upper.length() > 1) {
        table.append(unit).append(String.format("%-3s", upper));
      }
    }
    return table.toString();
  }

  private static void print(String name, String table) {
    System.out.print("\n  static String " + name + "() {\n    return \"\"");
    StringBuilder line = new StringBuilder();
    for (int at = 0; at < table.length(); at++) {
      int unit = table.charAt(at);
      // javac would read a Unicode escape of a quote or a line break as the character itself.
      line.append(String.format(unit <= 0xFF ? "\\%o" : "\\u%04x", unit));
      if (line.length() > 82 || at + 1 == table.length()) {
        System.out.print("\n        + \"" + line + "\"");
        line.setLength(0);
      }
    }
    System.out.println(";\n  }");
  }
}
