// heap: 1m
/** Under stress each allocation is a collector's step, so these are used while half moved. */
public class MovingArrays {
  static final int BYTES = 100_000;

  public static void main(String[] arguments) {
    Object[] beneath = new Object[40];
    for (int index = 0; index < beneath.length; index++) {
      beneath[index] = new int[index];
    }
    byte[] bytes = new byte[BYTES + 1];
    char[] chars = new char[BYTES / 2 + 1];
    int[] ints = new int[BYTES / 4 + 1];
    long[] longs = new long[BYTES / 8 + 1];
    Integer[] boxes = new Integer[BYTES / 4 + 1];
    long sum = 0;
    int random = 1;
    for (int round = 0; round < 12_000; round++) {
      beneath[round / 300] = new Object();
      for (int touch = 0; touch < 8; touch++) {
        random = random * 1103515245 + 12345;
        int at = random >>> 8;
        sum = 31 * sum + (bytes[at % bytes.length] += round) + (chars[at % chars.length] += round)
            + (ints[at % ints.length] += random) + (longs[at % longs.length] += sum);
        Integer old = boxes[at % boxes.length];
        boxes[at % boxes.length] = at % 100;
        sum += old == null ? 0 : old;
      }
      if (round % 16 == 0) {
        try {
          longs[longs.length] = 1;
        } catch (ArrayIndexOutOfBoundsException outside) {
          sum += outside.getMessage().hashCode();
        }
      }
    }
    System.out.println(sum);
  }
}
