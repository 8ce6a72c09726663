// Readers and writers: lines, marks, characters split between reads, and closed streams.
import static probe.Probe.*;

import java.io.*;
import java.nio.charset.StandardCharsets;
import java.util.*;

public class IoText {
  static final Random RANDOM = new Random(11);

  static String randomText(int length) {
    String[] pieces = {"a", "word ", "é", "€", "😀", "\n", "\r", "\r\n", "x".repeat(90)};
    StringBuilder text = new StringBuilder();
    while (text.length() < length) {
      text.append(pieces[RANDOM.nextInt(pieces.length)]);
    }
    return text.toString();
  }

  static InputStream trickling(byte[] bytes, int most) {
    return new FilterInputStream(new ByteArrayInputStream(bytes)) {
      public int read(byte[] to, int from, int count) throws IOException {
        return super.read(to, from, Math.min(count, most));
      }
    };
  }

  static void readAtRandom(BufferedReader in) throws IOException {
    Random choices = new Random(12);
    for (int unit = 0; unit >= 0; unit = in.read()) {
      mix(unit);
      switch (choices.nextInt(3)) {
        case 0 -> mix(in.readLine());
        case 1 -> mix((int) in.skip(choices.nextInt(9)));
        default -> {
          in.mark(40);
          mix((int) in.skip(choices.nextInt(20)));
          in.reset();
        }
      }
    }
    printDigest("read at random");
  }

  static void readers(int length) throws IOException {
    String text = randomText(length);
    byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
    for (int size : new int[] {1, 7, 8192}) {
      readAtRandom(new BufferedReader(new StringReader(text), size));
      readAtRandom(new BufferedReader(new InputStreamReader(trickling(bytes, size))));
    }
    byte[] damaged = {'a', (byte) 0xE2, (byte) 0x82, 'b', (byte) 0x80, (byte) 0xF0, (byte) 0x9F};
    for (String charset : new String[] {"UTF-8", "ISO-8859-1", "US-ASCII", "none"}) {
      show(charset,
          ()
              -> new BufferedReader(new InputStreamReader(trickling(damaged, 1), charset))
                  .readLine());
    }
    BufferedReader lines = new BufferedReader(new StringReader("one\r\n\nlast"));
    attempt("no mark", () -> lines.reset());
    print("lines", lines.readLine(), lines.ready(), lines.readLine(), lines.readLine(),
        lines.readLine(), lines.read(new char[1]));
    lines.close();
    show("closed", () -> lines.readLine());
    StringReader reader = new StringReader("abcdef");
    StringWriter rest = new StringWriter();
    print("string", reader.read(), reader.skip(3), reader.skip(-2), reader.transferTo(rest), rest,
        reader.read());
  }

  static void writers(int length) throws IOException {
    String text = randomText(length);
    for (int size : new int[] {1, 7, 8192}) {
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      BufferedWriter out =
          new BufferedWriter(new OutputStreamWriter(bytes, StandardCharsets.UTF_8), size);
      out.write(text);
      out.append('\uD83D').append("\uDE00xyz", 0, 2).write(new char[] {'a', 'b'}, 1, 1);
      out.newLine();
      out.write('\uD83D');
      out.close();
      out.close();
      print("encoded", bytes.size(), Arrays.hashCode(bytes.toByteArray()));
      attempt("closed", () -> out.write("x"));
    }
    StringWriter string = new StringWriter();
    PrintWriter printer = new PrintWriter(string);
    printer.print(1.5f);
    printer.print((String) null);
    printer.println(new char[] {'o', 'k'});
    printer.printf("%03d%n", 7).append(null).append('!').println(List.of(true));
    print("printed", string, string.getBuffer().length(), printer.checkError());
    printer.close();
    printer.print("late");
    print("after closing", printer.checkError());
    PrintWriter held = new PrintWriter(System.out);
    held.println("held until flushed");
    new PrintWriter(System.out, true).println("flushed at once");
    held.flush();
  }

  public static void main(String[] arguments) throws IOException {
    readers(steps(arguments, 3000));
    writers(steps(arguments, 1500));
  }
}
