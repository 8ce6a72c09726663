// Searching, comparing and cutting strings, at and past every edge.
import static probe.Probe.*;

import java.util.*;

public class LangStrings {
  public static void main(String[] arguments) {
    String text = "ab\uD83D\uDE00ab";
    int[] edges = {Integer.MIN_VALUE, -1, 0, 3, 6, 7, Integer.MAX_VALUE};
    for (int i : edges) {
      show("charAt", () -> (int) text.charAt(i));
      show("codePointAt", () -> text.codePointAt(i));
      show("codePointBefore", () -> text.codePointBefore(i));
      show("substring", () -> text.substring(i).length());
      print("search", text.indexOf('b', i), text.indexOf(0x1F600, i), text.indexOf("ab", i),
          text.indexOf("", i), text.lastIndexOf('a', i), text.lastIndexOf(0x1F600, i),
          text.lastIndexOf("ab", i), text.lastIndexOf("", i), text.startsWith("", i),
          text.indexOf(i), text.lastIndexOf(i));
      for (int j : edges) {
        String label = i + " " + j;
        show(label, () -> text.substring(i, j).length());
        show(label, () -> new String(text.toCharArray(), i, j).length());
        show(label, () -> text.codePointCount(i, j));
        show(label, () -> text.offsetByCodePoints(i, j));
        attempt(label, () -> text.getChars(0, i, new char[7], j));
        mix(text.regionMatches(i, "abAB", 0, j));
        mix(text.regionMatches(true, 4, "abAB", i, j));
      }
    }
    printDigest("regions");
    String[] words = {"", " ", "a", "A", "ab", "aB", "abab", "b", "\t a b\n", "\u00E9", "\u2003x"};
    for (String a : words) {
      print("word", a.hashCode(), a.trim(), a.strip(), a.stripLeading(), a.stripTrailing(),
          a.isBlank(), a.isEmpty(), a.repeat(3), a.replace('a', 'z'), a.replace("", "-"));
      for (String b : words) {
        mix(Arrays.asList(a.compareTo(b), a.compareToIgnoreCase(b), a.equals(b), a.contains(b),
            a.equalsIgnoreCase(b), a.startsWith(b), a.endsWith(b), a.indexOf(b), a.lastIndexOf(b),
            a.concat(b), a.replace(b, "<>"), a.contentEquals(new StringBuilder(b))));
      }
      printDigest("pairs");
    }
    Arrays.sort(words, String.CASE_INSENSITIVE_ORDER);
    print("sorted", (Object[]) words);
    print("same", text.substring(0) == text, text.trim() == text, text.concat("") == text,
        "abc".toLowerCase() == "abc", text.replace('q', 'r') == text, text.substring(2, 2) == "",
        new String("abc").intern() == "abc", new String("abc") == "abc", text.equals(null));
    print("join", String.join("-"), String.join(", ", "a", null, new StringBuilder("c")),
        String.join("", List.of("x", "y")), "%s=%d".formatted("n", 4), "aaa".replace("aa", "b"));
    print("valueOf", String.valueOf((Object) null), String.valueOf(new char[] {'a', 'b'}, 1, 1),
        String.valueOf(true), String.valueOf('c'), "abc".transform(String::length),
        new String(new int[] {65, 0x1F600}, 0, 2).length());
    show("negative", () -> "a".repeat(-1));
    show("no code point", () -> new String(new int[] {-5}, 0, 1));
    show("null", () -> "a".compareTo(null));
  }
}
