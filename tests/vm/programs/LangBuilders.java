// StringBuilder and StringBuffer: contents, capacity and range errors.
import static probe.Probe.*;

import java.util.Random;

public class LangBuilders {
  static StringBuilder five() { return new StringBuilder("hello"); }

  public static void main(String[] arguments) throws Exception {
    char[] chars = {'x', 'y', 'z'};
    for (int i : new int[] {-1, 0, 2, 5, 6}) {
      show("charAt", () -> five().charAt(i));
      show("codePointBefore", () -> five().codePointBefore(i));
      attempt("setCharAt", () -> five().setCharAt(i, '!'));
      attempt("setLength", () -> five().setLength(i));
      show("deleteCharAt", () -> five().deleteCharAt(i));
      show("insert", () -> five().insert(i, 1.5).insert(i, 'c').insert(i, chars));
      show("search", () -> five().indexOf("l", i) + " " + five().lastIndexOf("l", i));
      show("capacity", () -> new StringBuilder(i).append("abc").capacity());
      for (int j : new int[] {-1, 1, 3, 9}) {
        String label = i + " " + j;
        show("delete " + label, () -> five().delete(i, j));
        show("replace " + label, () -> five().replace(i, j, "--"));
        show("substring " + label, () -> five().substring(i, j));
        show("append " + label, () -> five().append("abc", i, j));
        show("append chars " + label, () -> five().append(chars, i, j));
        show("insert " + label, () -> five().insert(1, "abc", i, j));
        show("insert chars " + label, () -> five().insert(1, chars, i, j));
        attempt("getChars " + label, () -> five().getChars(0, i, chars, j));
      }
    }
    StringBuilder self = five();
    print("itself", self.append(self).append(self, 1, 4).toString(), self.capacity());
    print("nulls", five().append((String) null).append((Object) null).append((CharSequence) null)
        .append((StringBuffer) null).append((CharSequence) null, 1, 3).insert(0, (String) null));
    print("reverse", new StringBuilder("a\uD83D\uDE00b\uDE00\uD83D").reverse(), five().reverse());
    self.setLength(1);
    self.setLength(3);
    self.trimToSize();
    print("cleared", (int) self.charAt(2), self.capacity(), self.compareTo(five()));
    StringBuffer buffer = new StringBuffer("b").append(1).append(2L).append(3f).insert(0, true);
    Appendable appendable = buffer.appendCodePoint(0x1F600).deleteCharAt(1).reverse();
    print("buffer", appendable.append('!').append(five()), buffer.length(), buffer.indexOf("b"));

    Random random = new Random(1);
    StringBuilder builder = new StringBuilder();
    for (int step = steps(arguments, 1500); step > 0; step--) {
      int at = random.nextInt(builder.length() + 1);
      switch (random.nextInt(6)) {
        case 0 -> builder.append(random.nextInt() >> random.nextInt(32));
        case 1 -> builder.append(random.nextLong() >> random.nextInt(64));
        case 2 -> builder.insert(at, "ins");
        case 3 -> builder.delete(at, at + random.nextInt(99));
        case 4 -> builder.replace(at, at + 2, "r".repeat(random.nextInt(5)));
        default -> builder.reverse().append('c');
      }
      mix(builder.toString());
      mix(builder.capacity());
    }
    printDigest("edits");
  }
}
