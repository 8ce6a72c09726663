// PrintStream: every overload, UTF-8, subclasses, failures, and whole lines from many threads.
import static probe.Probe.*;

import java.io.*;
import java.nio.charset.StandardCharsets;
import java.util.*;

public class IoPrintStream {
  static void overloads(PrintStream out) {
    out.print(true);
    out.print('é');
    out.print(-1);
    out.print(Long.MIN_VALUE);
    out.print(1e10f);
    out.print(1e-5);
    out.print(new char[] {'o', 'k'});
    out.print((String) null);
    out.print((Object) null);
    out.println();
    out.println(false);
    out.println('€');
    out.println(7L);
    out.println(0.1f);
    out.println(new char[0]);
    out.println(List.of(1));
    out.append("abcdef", 1, 3)
        .append(null)
        .append('!')
        .printf("%s=%5.2f%n", "x", 2.345)
        .write('\n');
    attempt("half a format", () -> out.printf("before %d", "text"));
  }

  static void encoding() {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    PrintStream out = new PrintStream(bytes);
    for (int length : new int[] {0, 1, 42, 63, 64, 65, 127, 128, 1364, 1365, 4095, 4097, 5000}) {
      for (String unit : new String[] {"a", "é", "€", "😀"}) {
        bytes.reset();
        out.println("x" + unit.repeat(length / unit.length()));
        mix(Arrays.hashCode(bytes.toByteArray()));
      }
    }
    printDigest("lines of many lengths");
    bytes.reset();
    out.print('\uD83D');
    out.print('\uDE00');
    out.print("\uDE00 \uD83D\uD83D ");
    out.println("\uD83D");
    new PrintStream(bytes, true, StandardCharsets.ISO_8859_1).println("é€");
    print("surrogates and Latin-1", bytes.toByteArray());
    show("unknown", () -> new PrintStream(bytes, false, "none"));
  }

  static void subclasses() {
    new PrintStream(System.out) {
      public void print(String text) {
        super.print("<" + text + ">");
      }
    }.println("seen by print");
    new PrintStream(System.out) {
      public void write(byte[] bytes, int from, int count) {
        for (int at = from; at < from + count; at++) {
          write(bytes[at] == ' ' ? '_' : bytes[at]);
        }
      }
    }.println("seen by write");
  }

  static void failures() {
    PrintStream broken = new PrintStream(new OutputStream() {
      public void write(int value) throws IOException {
        throw new IOException();
      }
    });
    print("before", broken.checkError());
    broken.println("lost");
    PrintStream closed = new PrintStream(new ByteArrayOutputStream());
    closed.close();
    print("after", broken.checkError(), closed.checkError());
    closed.print(1);
    print("used when closed", closed.checkError());
  }

  static void wholeLines() throws InterruptedException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    PrintStream out = new PrintStream(new FilterOutputStream(bytes) {
      public void write(int value) throws IOException {
        super.write(value);
        Thread.yield();
      }
    });
    Thread[] threads = new Thread[3];
    for (int index = 0; index < threads.length; index++) {
      String word = String.valueOf(index).repeat(4 + 40 * index);
      threads[index] = new Thread(() -> {
        for (int count = 0; count < 5; count++) {
          out.println(word);
          out.printf("%s %s%n", word, word);
        }
      });
      threads[index].start();
    }
    for (Thread thread : threads) {
      thread.join();
    }
    print("lines", new TreeSet<>(Arrays.asList(bytes.toString().split("\n"))));
  }

  public static void main(String[] arguments) throws InterruptedException {
    overloads(System.out);
    encoding();
    subclasses();
    failures();
    wholeLines();
  }
}
