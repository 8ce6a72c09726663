package java.util.zip;

public class CRC32 implements Checksum {
  private static final int REFLECTED_POLYNOMIAL = 0xEDB88320;
  private static final int[] REMAINDERS = remainders();

  private int register = -1;

  public CRC32() {}

  private static int[] remainders() {
    int[] table = new int[256];
    for (int value = 0; value < 256; value++) {
      int rest = value;
      for (int bit = 0; bit < 8; bit++) {
        rest = rest >>> 1 ^ -(rest & 1) & REFLECTED_POLYNOMIAL;
      }
      table[value] = rest;
    }
    return table;
  }

  public void update(int value) {
    register = register >>> 8 ^ REMAINDERS[(register ^ value) & 0xFF];
  }

  public void update(byte[] bytes, int from, int count) {
    int[] table = REMAINDERS;
    int rest = register;
    for (int end = Ranges.end(bytes, from, count); from < end; from++) {
      rest = rest >>> 8 ^ table[(rest ^ bytes[from]) & 0xFF];
    }
    register = rest;
  }

  public long getValue() { return ~register & 0xFFFFFFFFL; }
  public void reset() { register = -1; }
}
