package java.util.zip;

public class Adler32 implements Checksum {
  private static final int MODULUS = 65521;

  /** Over so many bytes, neither sum can pass Integer.MAX_VALUE. */
  private static final int LONGEST_RUN = 3800;

  private int sum = 1;
  private int sumOfSums;

  public Adler32() {}

  public void update(int value) {
    sum = (sum + (value & 0xFF)) % MODULUS;
    sumOfSums = (sumOfSums + sum) % MODULUS;
  }

  public void update(byte[] bytes, int from, int count) {
    for (int end = Ranges.end(bytes, from, count); from < end;) {
      int low = sum;
      int high = sumOfSums;
      for (int stop = from + Math.min(end - from, LONGEST_RUN); from < stop; from++) {
        low += bytes[from] & 0xFF;
        high += low;
      }
      sum = low % MODULUS;
      sumOfSums = high % MODULUS;
    }
  }

  public long getValue() { return (long) sumOfSums << 16 | sum; }

  public void reset() {
    sum = 1;
    sumOfSums = 0;
  }
}
