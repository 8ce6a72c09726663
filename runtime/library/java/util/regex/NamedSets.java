package java.util.regex;

/** The sets of \p{...}: POSIX classes, categories and binary properties. */
final class NamedSets {
  /** In the order of Character.getType. */
  private static final String CATEGORIES =
      "CnLuLlLtLmLoMnMeMcNdNlNoZsZlZpCcCf--CoCsPdPsPePcPoSmScSkSoPiPf";

  private static final int CASED = 1 << Character.UPPERCASE_LETTER
      | 1 << Character.LOWERCASE_LETTER | 1 << Character.TITLECASE_LETTER;

  private static final int LOWER = 0, UPPER = 1, ALPHABETIC = 2, IDEOGRAPHIC = 3, WHITE_SPACE = 4;
  private static final int IDENTIFIER_START = 5, IDENTIFIER_PART = 6;

  private NamedSets() {}

  static boolean hasProperty(int number, int point) {
    return switch (number) {
      case LOWER -> Character.isLowerCase(point);
      case UPPER -> Character.isUpperCase(point);
      case ALPHABETIC -> Character.isAlphabetic(point);
      case IDEOGRAPHIC -> Character.isIdeographic(point);
      case WHITE_SPACE -> Character.isWhitespace(point);
      case IDENTIFIER_START -> Character.isJavaIdentifierStart(point);
      default -> Character.isJavaIdentifierPart(point);
    };
  }

  /** Null if there is no such set. */
  static CharSet find(String name, int flags) {
    boolean anyCase = (flags & Pattern.CASE_INSENSITIVE) != 0;
    if (name.startsWith("gc=") || name.startsWith("general_category=")) {
      return category(name.substring(name.indexOf('=') + 1), anyCase);
    }
    if (name.startsWith("java")) {
      return ofCharacter(name.substring(4), anyCase);
    }
    boolean prefixed = name.startsWith("Is");
    String bare = prefixed ? name.substring(2) : name;
    boolean wide = prefixed || (flags & Pattern.UNICODE_CHARACTER_CLASS) != 0;
    CharSet set = wide ? unicode(bare.toUpperCase(), anyCase) : null;
    set = set != null ? set : posix(bare, anyCase);
    return set != null ? set : category(bare, anyCase);
  }

  private static CharSet posix(String name, boolean anyCase) {
    String bounds = switch (name) {
      case "Lower" -> anyCase ? "azAZ" : "az";
      case "Upper" -> anyCase ? "azAZ" : "AZ";
      case "ASCII" -> "\0\177";
      case "Alpha" -> "azAZ";
      case "Digit" -> "09";
      case "Alnum" -> "azAZ09";
      case "Punct" -> "!/:@[`{~";
      case "Graph" -> "!~";
      case "Print" -> " ~";
      case "Blank" -> "  \t\t";
      case "Cntrl" -> "\0\37\177\177";
      case "XDigit" -> "09afAF";
      case "Space" -> "  \t\r";
      default -> "";
    };
    return CharSet.ranges(bounds);
  }

  private static CharSet category(String name, boolean anyCase) {
    int mask = name.equals("LC") ? CASED : 0;
    for (int type = 0; !name.isEmpty() && name.length() <= 2 && type < 31; type++) {
      mask |= name.charAt(0) != '-' && CATEGORIES.startsWith(name, 2 * type) ? 1 << type : 0;
    }
    mask |= anyCase && (mask & CASED) != 0 ? CASED : 0;
    return mask == 0 ? null : CharSet.categories(mask);
  }

  private static CharSet category(String name) {
    return category(name, false);
  }

  private static CharSet cased(CharSet exact, boolean anyCase) {
    return anyCase ? any(CharSet.property(LOWER), CharSet.property(UPPER), category("Lt")) : exact;
  }

  private static CharSet any(CharSet... sets) {
    CharSet all = null;
    for (CharSet set : sets) {
      all = CharSet.union(all, set);
    }
    return all;
  }

  static CharSet unicode(String name, boolean anyCase) {
    return switch (name) {
      case "LOWER", "LOWERCASE" -> cased(CharSet.property(LOWER), anyCase);
      case "UPPER", "UPPERCASE" -> cased(CharSet.property(UPPER), anyCase);
      case "TITLECASE" -> cased(category("Lt"), anyCase);
      case "ALPHA", "ALPHABETIC" -> CharSet.property(ALPHABETIC);
      case "IDEOGRAPHIC" -> CharSet.property(IDEOGRAPHIC);
      case "LETTER" -> category("L");
      case "DIGIT" -> category("Nd");
      case "ALNUM" -> any(CharSet.property(ALPHABETIC), category("Nd"));
      case "PUNCT", "PUNCTUATION" -> category("P");
      case "CNTRL", "CONTROL" -> category("Cc");
      case "ASSIGNED" -> category("Cn").complement();
      case "BLANK" -> any(category("Zs"), CharSet.ranges("\t\t"));
      case "SPACE", "WHITE_SPACE", "WHITESPACE" ->
        any(category("Z"), CharSet.ranges("\t\r\205\205"));
      case "WORD" -> any(unicode("ALNUM", false), category("M"), category("Pc"),
          CharSet.ranges("\u200C\u200D"));
      default -> null;
    };
  }

  /** By the name of a method of Character, without its "is". */
  private static CharSet ofCharacter(String name, boolean anyCase) {
    return switch (name) {
      case "LowerCase", "UpperCase", "TitleCase", "Alphabetic", "Ideographic", "Letter", "Digit" ->
        unicode(name.toUpperCase(), anyCase);
      case "LetterOrDigit" -> any(category("L"), category("Nd"));
      case "Defined" -> category("Cn").complement();
      case "Whitespace" -> CharSet.property(WHITE_SPACE);
      case "SpaceChar" -> category("Z");
      case "ISOControl" -> category("Cc");
      case "JavaIdentifierStart" -> CharSet.property(IDENTIFIER_START);
      case "JavaIdentifierPart" -> CharSet.property(IDENTIFIER_PART);
      default -> null;
    };
  }
}
