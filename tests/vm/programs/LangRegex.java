// Each construct of a pattern, Matcher's methods, and syntax errors.
import static probe.Probe.*;

import java.util.regex.*;

public class LangRegex {
  static String found(String regex, String text) {
    Matcher matcher = Pattern.compile(regex).matcher(text);
    StringBuilder all = new StringBuilder();
    while (matcher.find()) {
      all.append(matcher.start()).append('-').append(matcher.end());
      for (int group = 1; group <= matcher.groupCount(); group++) {
        all.append(':').append(matcher.group(group));
      }
      all.append(' ');
    }
    return all.append(matcher.matches()).toString();
  }

  public static void main(String[] arguments) {
    // First, while a heap that never compacts still has room for long arrays.
    print("long", "ab".repeat(200).matches("(a|b)*"), "a".repeat(9000).matches(".*b|[ab]+?"));
    String[] patterns = {"", "a*", "a+?b", "a++b",
        "(a|ab)(c|bcd)?", "(?:ab){2,}", "(a)|(b)", "(a*)*b",
        "\\d{1,2}", "\\W+", "\\s*,\\s*", "[^a-c\\d]", "[]a-]",
        "[a-z&&[^b]]+", "[^a[b]]", "\\bab\\b",
        "\\B.", "^.", "(?m)^.*$", "$", "(?md)$", "\\Z",
        "\\Aa|.\\z", "\\Ga", "(?s).{3}", "\\R", "\\h",
        "(\\w)\\1", "(?i)(?<x>a)\\k<x>", "(?<=a)b", "(?<!a|cd)[b ]", "a(?=b)", "a(?!b)", "(?>a*)a",
        "(?i)AB|\u00C9", "(?iu)\u00C9", "a(?i:B)c",
        "(?x) a b # c", "\\Q1.\\E+", "\\x61\\u0062\\0143",
        "\\x{1F600}", "\\p{Alpha}+", "\\P{L}", "\\p{Lu}", "\\pN", "\\p{IsAlphabetic}+", "(?U)\\w+",
        "\\p{Punct}", "\\p{javaWhitespace}", "(?<=\\d)(?=(\\d{3})+$)", "\\t|\\cJ"};
    String[] texts = {"", "aab abcd, abab", "Aa 1.5\r\n\u00E9b\t\uD83D\uDE00\n", "1234567"};
    for (String regex : patterns) {
      for (String text : texts) {
        print(regex, found(regex, text));
      }
    }
    String[] faulty = {"(", "a)", "[a", "[", "[b-a]", "*",
        "a**", "a{", "a{1", "a{2,1}", "\\", "\\y",
        "\\xZ", "\\u12", "\\09", "\\p{Nope}", "\\p{L", "(?<1>a)", "(?<a>)(?<a>)", "\\k<z>", "(?z)"};
    for (String regex : faulty) {
      show(regex, () -> Pattern.compile(regex));
    }
    for (String regex : new String[] {"", "\\s+", "\\b", "[ ,]", "(?<=,)", "x*"}) {
      print("split", " a, b  c,, ".split(regex), "a, b,".split(regex, -1), "".split(regex, 2));
    }
    for (String with : new String[] {"$2$1", "${n}$11",
        "\\$\\\\", "$3", "$", "$x", "\\", "${m}", "${n"}) {
      show(with, () -> "a1 b".replaceAll("(?<n>[a-z])(\\d)?", with));
    }
    Matcher matcher = Pattern.compile("^(?<word>\\w+)",
        Pattern.MULTILINE).matcher("one\ntwo three");
    show("early", matcher::group);
    print("matcher", matcher.find(2), matcher.toMatchResult().group(),
        matcher.end("word"), matcher);
    show("no group", () -> matcher.group(2));
    show("no name", () -> matcher.group("other"));
    print("region", matcher.region(8, 11).lookingAt(), matcher.group(), matcher.find());
    print("replace", matcher.replaceAll(match -> match.group().toUpperCase()),
        matcher.replaceFirst(Matcher.quoteReplacement("$\\")), Pattern.quote("a\\Eb"),
        "a\\Eb".matches(Pattern.quote("a\\Eb")),
        Pattern.compile("a.", Pattern.LITERAL).split("ba.cab"));
  }
}
