// Encoding and decoding, with malformed input.
import static probe.Probe.*;

import java.nio.charset.*;
import java.util.*;

public class LangCharsets {
  public static void main(String[] arguments) {
    Charset[] all = {StandardCharsets.UTF_8, StandardCharsets.ISO_8859_1,
        StandardCharsets.US_ASCII};
    int[] awkward = {0x41, 0x80, 0x8F, 0x90, 0x9F, 0xA0, 0xBF, 0xC0, 0xC2, 0xDF, 0xE0, 0xE1, 0xED,
        0xEF, 0xF0, 0xF1, 0xF4, 0xF5, 0xFF};
    String units = "a\u007F\u0080\u00FF\u0100\u07FF\u0800\uD800\uDBFF\uDC00\uDFFF\uFFFF";
    Random random = new Random(5);
    for (Charset charset : all) {
      print(charset.name(), "a\u00E9\u20AC\uD83D\uDE00\uD83D".getBytes(charset), charset,
          charset.hashCode(), charset.compareTo(all[0]), charset.contains(all[1]));
      for (int step = steps(arguments, 600); step > 0; step--) {
        byte[] bytes = new byte[1 + random.nextInt(7)];
        char[] chars = new char[bytes.length];
        for (int at = 0; at < bytes.length; at++) {
          bytes[at] = (byte) awkward[random.nextInt(awkward.length)];
          chars[at] = units.charAt(random.nextInt(units.length()));
        }
        mix(new String(bytes, 1, bytes.length - 1, charset));
        byte[] encoded = new String(chars).getBytes(charset);
        mix(Arrays.hashCode(encoded));
        mix(new String(encoded, charset));
      }
      printDigest("random");
    }
    for (String name : new String[] {"utf8", "UTF-8", "latin1", "ascii", "none", "a b", "", null}) {
      show("forName", () -> Charset.forName(name));
      show("getBytes", () -> "\u00E9".getBytes(name));
    }
    show("range", () -> new String(new byte[3], 2, 2));
    print("default", Charset.defaultCharset(), new String("\u20AC".getBytes()));
  }
}
