// Every property of Latin-1, and of a sample of Unicode; with an argument, of all of it.
import static probe.Probe.*;

public class LangCharacters {
  static void mixProperties(int c) {
    boolean[] properties = {Character.isDigit(c), Character.isLetter(c), Character.isAlphabetic(c),
        Character.isLetterOrDigit(c), Character.isIdeographic(c), Character.isLowerCase(c),
        Character.isUpperCase(c), Character.isTitleCase(c), Character.isWhitespace(c),
        Character.isSpaceChar(c), Character.isISOControl(c), Character.isDefined(c),
        Character.isJavaIdentifierStart(c), Character.isJavaIdentifierPart(c),
        Character.isIdentifierIgnorable(c), Character.isValidCodePoint(c)};
    for (boolean property : properties) {
      mix(property);
    }
    mix(Character.getType(c));
    mix(Character.toLowerCase(c));
    mix(Character.toUpperCase(c));
    mix(Character.toTitleCase(c));
    mix(Character.getNumericValue(c));
    mix(Character.digit(c, 30));
  }

  static void mixUnit(char c) {
    mix(Character.isDigit(c));
    mix(Character.isLetter(c));
    mix(Character.isLetterOrDigit(c));
    mix(Character.isLowerCase(c));
    mix(Character.isUpperCase(c));
    mix(Character.isWhitespace(c));
    mix(Character.isSurrogate(c));
    mix(Character.toLowerCase(c));
    mix(Character.toUpperCase(c));
    mix(String.valueOf(c).toUpperCase() + String.valueOf(c).toLowerCase());
  }

  public static void main(String[] arguments) {
    for (int c = -2; c <= Character.MAX_CODE_POINT + 1;) {
      mixProperties(c);
      if (c == (char) c) {
        mixUnit((char) c);
      }
      int next = c + (arguments.length > 0 || c < 0x180 ? 1 : c < 0x20000 ? 97 : 9973);
      if (next >> 12 != c >> 12 && c < 0x20000) {
        printDigest(Integer.toHexString(c));
      }
      c = next;
    }
    printDigest("the other planes");
    String[] words = {"Stra\u00DFe", "\u0130I\u0131i",
        "\u039F\u0394\u039F\u03A3 \u03A3 \u03A3\u0391",
        "\u0391\u03A3.", "\uFB03 \u0149 \u1F88", "\uD801\uDC00\uD801\uDC28", "\u00B5\u00FF\u01C5"};
    for (String word : words) {
      print(word, word.toUpperCase(), word.toLowerCase(), word.equalsIgnoreCase(word.toLowerCase()),
          word.compareToIgnoreCase(word.toUpperCase()));
    }
    print("surrogates", (int) Character.highSurrogate(0x1F600),
        (int) Character.lowSurrogate(0x1F600),
        Character.toCodePoint('\uDBFF', '\uDFFF'), Character.toChars(0x10000).length);
    print("digits", Character.forDigit(11, 16), (int) Character.forDigit(11, 10),
        Character.digit('z', 36), Character.digit('1', 1), Character.digit('9', 8));
    show("no code point", () -> Character.toString(0x11FFFF));
    show("no code point", () -> new StringBuilder().appendCodePoint(-1));
  }
}
