package java.lang;

import java.io.Serializable;
import java.util.Comparator;

/** The letter case of whole strings, by the rules of the root locale. */
final class Casing {
  private static final char SHARP_S = 0xDF;
  private static final char DOTTED_CAPITAL_I = 0x130;
  private static final char CAPITAL_SIGMA = 0x3A3;
  private static final char FINAL_SIGMA = 0x3C2;

  private Casing() {}

  static final class Order implements Comparator<String>, Serializable {
    @Override
    public int compare(String first, String second) {
      return Casing.compare(first.value, second.value);
    }
  }

  static int compare(char[] first, char[] second) {
    int common = Math.min(first.length, second.length);
    for (int at = 0; at < common; at++) {
      char mine = first[at];
      char theirs = second[at];
      if (mine != theirs) {
        int difference = (mine | theirs) < 0x80
            ? Character.toLowerCase(mine) - Character.toLowerCase(theirs)
            : folded(first, at) - folded(second, at);
        if (difference != 0) {
          return difference;
        }
      }
    }
    return first.length - second.length;
  }

  /** Of the code point that a character is part of. */
  private static int folded(char[] chars, int at) {
    boolean second = at > 0 && Character.isSurrogatePair(chars[at - 1], chars[at]);
    int point = Character.codePointAt(chars, second ? at - 1 : at);
    return Character.toLowerCase(Character.toUpperCase(point));
  }

  static String toLower(String text) {
    String ascii = flipAscii(text, 'A');
    return ascii != null ? ascii : convert(text, false);
  }

  static String toUpper(String text) {
    String ascii = flipAscii(text, 'a');
    return ascii != null ? ascii : convert(text, true);
  }

  /** Changes the case of the 26 letters from {@code first} on. Null if the text is not ASCII. */
  private static String flipAscii(String text, char first) {
    char[] chars = text.value;
    char[] flipped = null;
    int last = first + 25;
    for (int at = 0; at < chars.length; at++) {
      char unit = chars[at];
      if (unit > last) {
        if (unit >= 0x80) {
          return null;
        }
      } else if (unit >= first) {
        if (flipped == null) {
          flipped = text.toCharArray();
        }
        flipped[at] = (char) (unit ^ 0x20);
      }
    }
    return flipped == null ? text : new String(flipped, null);
  }

  private static String convert(String text, boolean upper) {
    StringBuilder result = new StringBuilder(text.length());
    for (int at = 0; at < text.length();) {
      int point = text.codePointAt(at);
      String special = upper ? specialUpper(point) : specialLower(text, at);
      if (special != null) {
        result.append(special);
      } else {
        result.appendCodePoint(upper ? Character.toUpperCase(point) : Character.toLowerCase(point));
      }
      at += Character.charCount(point);
    }
    return text.contentEquals(result) ? text : result.toString();
  }

  private static String specialUpper(int point) {
    return point == SHARP_S ? "SS" : point > 0xFF ? Unicode.longUpperCase(point) : null;
  }

  private static String specialLower(String text, int at) {
    if (text.charAt(at) == DOTTED_CAPITAL_I) {
      return "i\u0307";
    }
    boolean endsWord = text.charAt(at) == CAPITAL_SIGMA && reachesCasedLetter(text, at, -1)
        && !reachesCasedLetter(text, at, 1);
    return endsWord ? String.valueOf(FINAL_SIGMA) : null;
  }

  /** Whether the word has a letter with a case on that side of a position. */
  private static boolean reachesCasedLetter(String text, int from, int step) {
    for (int at = from + step; at >= 0 && at < text.length(); at += step) {
      char unit = text.charAt(at);
      if (Character.isLowerCase(unit) || Character.isUpperCase(unit)
          || Character.isTitleCase(unit)) {
        return true;
      }
      if (!Character.isJavaIdentifierPart(unit) && "'.-".indexOf(unit) < 0) {
        return false;
      }
    }
    return false;
  }
}
