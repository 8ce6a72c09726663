// Splitting on plain text, indentation and escapes.
import static probe.Probe.*;

public class LangLines {
  public static void main(String[] arguments) {
    for (String text : new String[] {"", ",", "a", ",a,,b,,",
        "a, b, c", "1.2|3", "a,".repeat(20)}) {
      for (String separator : new String[] {",", ", ", ",,", "\\.", "\\|", "a"}) {
        print(text + " by " + separator, text.split(separator), text.split(separator, -1).length,
            text.split(separator, 1), text.split(separator, 3), text.replaceAll(separator, "_"),
            text.replaceFirst(separator, ""));
      }
    }
    String[] blocks = {"", "\n", "a", "  a\n   b  \n  ", "  a\r\n\r\n\tb\rc\n", "   a\n \n    b"};
    for (String block : blocks) {
      print("block", block.indent(2), block.indent(0), block.indent(-1),
          block.indent(Integer.MIN_VALUE), block.stripIndent());
    }
    String[] escapes = {"\\b\\f\\n\\r\\s\\t\\'\\\"\\\\",
        "\\101\\7\\400\\18", "a\\\nb\\\r\nc", "\\q"};
    for (String escaped : escapes) {
      show("escapes", escaped::translateEscapes);
    }
  }
}
