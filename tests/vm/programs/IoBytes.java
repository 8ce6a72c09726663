// The byte streams: arrays, buffers with marks, filters, and data in Java's binary form.
import static probe.Probe.*;

import java.io.*;
import java.nio.charset.StandardCharsets;
import java.util.*;

public class IoBytes {
  static final Random RANDOM = new Random(10);

  /** Shows each call that reaches it. */
  static final class Recorder extends OutputStream {
    public void write(int value) { System.out.print(" byte"); }
    public void write(byte[] bytes, int from, int count) { System.out.print(" " + count); }
    public void flush() throws IOException { throw new IOException("flush"); }
    public void close() throws IOException { throw new IOException("close"); }
  }

  static InputStream counting(int length) {
    return new InputStream() {
      int next;

      public int read() {
        return next < length ? next++ * 7 & 0xFF : -1;
      }
    };
  }

  static void readAtRandom(InputStream in, int steps) throws IOException {
    byte[] chunk = new byte[700];
    for (int count = 0; count < steps; count++) {
      int most = RANDOM.nextInt(1, RANDOM.nextInt(9) == 0 ? 700 : 9);
      switch (RANDOM.nextInt(4)) {
        case 0 -> mix(in.read());
        case 1 -> mix(in.readNBytes(chunk, 0, most) + chunk[most - 1]);
        case 2 -> in.skipNBytes(most);
        default -> {
          if (in.markSupported()) {
            in.mark(most + 1);
            mix(Arrays.hashCode(in.readNBytes(most)));
            in.reset();
          }
        }
      }
    }
    printDigest("read at random");
  }

  static void inputs(int steps) throws IOException {
    readAtRandom(counting(Integer.MAX_VALUE), steps);
    for (int size : new int[] {1, 16, 8192}) {
      readAtRandom(new BufferedInputStream(counting(Integer.MAX_VALUE), size), steps);
    }
    InputStream in = new ByteArrayInputStream(new byte[] {1, 2, -3, 4, 5}, 1, 9);
    print("array", in.available(), in.read(), in.read(), in.skip(-1), in.skip(9), in.read(),
        in.read(new byte[0]));
    in.reset();
    print("again", in.readAllBytes(), counting(3000).readAllBytes().length,
        counting(5).transferTo(OutputStream.nullOutputStream()),
        InputStream.nullInputStream().read());
    show("outside", () -> in.read(new byte[2], 1, 2));
    attempt("no mark", () -> counting(1).reset());
    attempt("too few", () -> counting(1).skipNBytes(2));
    BufferedInputStream buffered = new BufferedInputStream(counting(99), 4);
    buffered.mark(2);
    buffered.readNBytes(9);
    attempt("lost mark", () -> buffered.reset());
    buffered.close();
    show("closed", () -> buffered.read());
    show("size", () -> new BufferedInputStream(in, 0));
  }

  static void outputs() throws IOException {
    for (int size : new int[] {8, 8192}) {
      OutputStream out = new BufferedOutputStream(new Recorder(), size);
      for (int count = 0; count < 60; count++) {
        out.write(new byte[RANDOM.nextInt(size * 5 / 4) / (1 + count % 4)]);
        out.write(count);
      }
      try {
        out.close();
      } catch (IOException failure) {
        print(" failed", failure, failure.getSuppressed());
      }
      out.close();
    }
    new FilterOutputStream(new Recorder()).write(new byte[2]);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream(0);
    bytes.write(0x141);
    bytes.writeBytes("né".getBytes(StandardCharsets.UTF_8));
    bytes.writeTo(bytes);
    print(
        "bytes", bytes.size(), bytes.toByteArray(), bytes.toString(), bytes.toString("ISO-8859-1"));
    attempt("outside", () -> bytes.write(new byte[2], -1, 1));
    show("size", () -> new ByteArrayOutputStream(-1));
  }

  static DataInputStream data(int... values) {
    byte[] bytes = new byte[values.length];
    for (int at = 0; at < bytes.length; at++) {
      bytes[at] = (byte) values[at];
    }
    return new DataInputStream(new ByteArrayInputStream(bytes));
  }

  static void data() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(bytes);
    out.writeBoolean(true);
    out.writeByte(-2);
    out.writeShort(-3);
    out.writeChars("€z");
    out.writeInt(0x89ABCDEF);
    out.writeLong(Long.MIN_VALUE + 255);
    out.writeFloat(-1.5f);
    out.writeDouble(Math.PI);
    out.writeUTF("a\0é€😀");
    out.writeBytes("end");
    print("written", out.size(), bytes.toByteArray());
    DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes.toByteArray()));
    print("read", in.readBoolean(), in.readUnsignedByte(), in.readShort(), in.readChar(),
        in.readUnsignedShort(), in.readInt(), in.readLong(), in.readFloat(), in.readDouble(),
        in.readUTF().equals("a\0é€😀"), in.skipBytes(1));
    show("short of bytes", () -> in.readInt());
    show("bad lead", () -> data(0, 2, 'a', 0x80).readUTF());
    show("bad second", () -> data(0, 2, 0xC3, 'a').readUTF());
    show("bad third", () -> data(0, 3, 0xE2, 0x82, 'a').readUTF());
    show("cut", () -> data(0, 2, 0xE2, 0x82).readUTF());
    attempt("too long", () -> out.writeUTF("€".repeat(21846)));
  }

  public static void main(String[] arguments) throws IOException {
    inputs(steps(arguments, 500));
    outputs();
    data();
  }
}
