package java.io;

import sde.internal.Coding;

public class DataOutputStream extends FilterOutputStream implements DataOutput {
  private static final int LONGEST_UTF = 0xFFFF;

  protected int written;
  private final byte[] number = new byte[8];

  public DataOutputStream(OutputStream out) { super(out); }
  public final int size() { return written; }
  public synchronized void write(int value) throws IOException { writeByte(value); }
  public synchronized void write(byte[] bytes, int from, int count) throws IOException {
    send(bytes, from, count);
  }

  private void send(byte[] bytes, int from, int count) throws IOException {
    out.write(bytes, from, count);
    written = written + count < 0 ? Integer.MAX_VALUE : written + count;
  }

  public final void writeByte(int value) throws IOException {
    out.write(value);
    if (written < Integer.MAX_VALUE) {
      written++;
    }
  }

  private void writeNumber(long value, int size) throws IOException {
    byte[] bytes = number;
    for (int at = size - 1; at >= 0; at--, value >>= 8) {
      bytes[at] = (byte) value;
    }
    send(bytes, 0, size);
  }

  public final void writeBoolean(boolean value) throws IOException { writeByte(value ? 1 : 0); }
  public final void writeShort(int value) throws IOException { writeNumber(value, 2); }
  public final void writeChar(int value) throws IOException { writeNumber(value, 2); }
  public final void writeInt(int value) throws IOException { writeNumber(value, 4); }
  public final void writeLong(long value) throws IOException { writeNumber(value, 8); }
  public final void writeFloat(float value) throws IOException {
    writeInt(Float.floatToIntBits(value));
  }
  public final void writeDouble(double value) throws IOException {
    writeLong(Double.doubleToLongBits(value));
  }

  public final void writeBytes(String text) throws IOException {
    for (int at = 0; at < text.length(); at++) {
      writeByte((byte) text.charAt(at));
    }
  }

  public final void writeChars(String text) throws IOException {
    for (int at = 0; at < text.length(); at++) {
      writeChar(text.charAt(at));
    }
  }

  /** Java's modified UTF-8: each char by itself, and NUL in two bytes. */
  public final void writeUTF(String text) throws IOException {
    int length = text.length();
    long size = 0;
    for (int at = 0; at < length; at++) {
      size += encodedSize(text.charAt(at));
    }
    if (size > LONGEST_UTF) {
      throw new UTFDataFormatException("encoded string (" + text.substring(0, 8) + "..."
          + text.substring(length - 8) + ") too long: " + size + " bytes");
    }
    byte[] bytes = new byte[2 + (int) size];
    bytes[0] = (byte) (size >> 8);
    bytes[1] = (byte) size;
    for (int at = 0, end = 2; at < length; at++) {
      char unit = text.charAt(at);
      if (encodedSize(unit) == 1) {
        bytes[end++] = (byte) unit;
      } else {
        end = Coding.putSequence(unit, bytes, end);
      }
    }
    write(bytes, 0, bytes.length);
  }

  private static int encodedSize(char unit) {
    return unit >= 0x800 ? 3 : unit >= 0x80 || unit == 0 ? 2 : 1;
  }
}
