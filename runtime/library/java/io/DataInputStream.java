package java.io;

import java.util.Objects;
import sde.internal.Vm;

public class DataInputStream extends FilterInputStream implements DataInput {
  private final byte[] number = new byte[8];

  public DataInputStream(InputStream in) { super(in); }
  public final void readFully(byte[] bytes) throws IOException {
    readFully(bytes, 0, bytes.length);
  }

  public final void readFully(byte[] bytes, int from, int count) throws IOException {
    for (int end = Objects.checkFromIndexSize(from, count, bytes.length) + count; from < end;) {
      int got = in.read(bytes, from, end - from);
      if (got < 0) {
        throw new EOFException();
      }
      from += got;
    }
  }

  public final int skipBytes(int count) throws IOException {
    int done = 0;
    for (int skipped; done < count && (skipped = (int) in.skip(count - done)) > 0;) {
      done += skipped;
    }
    return done;
  }

  private long readNumber(int size) throws IOException {
    byte[] bytes = number;
    readFully(bytes, 0, size);
    long value = 0;
    for (int at = 0; at < size; at++) {
      value = value << 8 | bytes[at] & 0xFF;
    }
    return value;
  }

  public final int readUnsignedByte() throws IOException {
    int value = in.read();
    if (value < 0) {
      throw new EOFException();
    }
    return value;
  }

  public final boolean readBoolean() throws IOException { return readUnsignedByte() != 0; }
  public final byte readByte() throws IOException { return (byte) readUnsignedByte(); }
  public final short readShort() throws IOException { return (short) readNumber(2); }
  public final int readUnsignedShort() throws IOException { return (int) readNumber(2); }
  public final char readChar() throws IOException { return (char) readNumber(2); }
  public final int readInt() throws IOException { return (int) readNumber(4); }
  public final long readLong() throws IOException { return readNumber(8); }
  public final float readFloat() throws IOException { return Float.intBitsToFloat(readInt()); }
  public final double readDouble() throws IOException {
    return Double.longBitsToDouble(readLong());
  }
  public final String readUTF() throws IOException { return readUTF(this); }

  public static String readUTF(DataInput in) throws IOException {
    byte[] bytes = new byte[in.readUnsignedShort()];
    in.readFully(bytes);
    char[] chars = new char[bytes.length];
    int count = Vm.widen(bytes, 0, bytes.length, chars, 0);
    for (int at = count; at < bytes.length;) {
      int lead = bytes[at] & 0xFF;
      int more = lead < 0x80 ? 0 : lead >> 5 == 0b110 ? 1 : lead >> 4 == 0b1110 ? 2 : -1;
      if (more < 0) {
        throw malformed(at);
      }
      if (at + more >= bytes.length) {
        throw new UTFDataFormatException("malformed input: partial character at end");
      }
      int unit = more == 0 ? lead : lead & 0x3F >> more;
      for (int next = at + 1; next <= at + more; next++) {
        if ((bytes[next] & 0xC0) != 0x80) {
          throw malformed(at + 2);
        }
        unit = unit << 6 | bytes[next] & 0x3F;
      }
      chars[count++] = (char) unit;
      at += 1 + more;
    }
    return new String(chars, 0, count);
  }

  private static IOException malformed(int at) {
    return new UTFDataFormatException("malformed input around byte " + at);
  }
}
