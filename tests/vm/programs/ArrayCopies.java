// System.arraycopy: overlaps, long ranges, partial copies and every refusal.
public class ArrayCopies {
    static void attempt(Object from, int fromIndex, Object to, int toIndex, int count) {
        try {
            System.arraycopy(from, fromIndex, to, toIndex, count);
            System.out.println("copied");
        } catch (NullPointerException e) {
            System.out.println("null");
        } catch (RuntimeException e) {
            System.out.println(e);
        }
    }

    // A bounded-pause machine copies a long range in steps, whose order matters if it overlaps.
    static void overlap(int length, int from, int to, int count) {
        byte[] bytes = new byte[length];
        char[] chars = new char[length];
        int[] ints = new int[length];
        long[] longs = new long[length];
        int[][] references = new int[length][];
        for (int i = 0; i < length; i++) {
            longs[i] = ints[i] = chars[i] = (char) (bytes[i] = (byte) (i * 7));
            references[i] = i % 16 < 2 ? new int[] {i} : null;
        }
        for (Object array : new Object[] {bytes, chars, ints, longs, references}) {
            System.arraycopy(array, from, array, to, count);
        }
        System.gc();
        long hash = 0;
        for (int i = 0; i < length; i++) {
            hash = hash * 31 + bytes[i] + 3 * chars[i] + 5 * ints[i] + 7 * longs[i]
                + (references[i] == null ? 0 : references[i][0]);
        }
        System.out.println(hash);
    }

    public static void main(String[] args) {
        for (int length : new int[] {9, 3000}) {
            overlap(length, 0, 1, length - 1);
            overlap(length, 1, 0, length - 1);
            overlap(length, 1, length / 3, length / 2);
            overlap(length, 2, 2, length - 2);
        }
        int[] ints = new int[4];
        int[][] ranges = {
            {4, 4, 0}, {5, 0, 0}, {0, 5, 0}, {-1, 0, 1}, {0, -1, 1}, {0, 0, -1}, {2, 0, 3},
            {0, 2, 3},
            {1, 1, Integer.MAX_VALUE}, {Integer.MAX_VALUE, 0, 2},
        };
        for (int[] range : ranges) {
            attempt(ints, range[0], ints, range[1], range[2]);
        }
        attempt(new String[1], 0, new Object[1], 1, 1);
        attempt(null, 0, ints, 0, 0);
        attempt("text", 0, null, 0, 0);
        attempt("text", 0, ints, 0, 0);
        attempt(ints, 0, "text", 0, 0);
        attempt(ints, 0, new float[4], 0, 0);
        attempt(new byte[1], 0, new boolean[1], -1, 1);
        attempt(ints, 0, new Object[4], 0, 1);
        attempt(new Object[4], 0, ints, 0, 1);
        attempt(new String[2], 0, new Integer[2], 0, 2);

        String[] strings = {"a", "b", "c", "d"};
        attempt(new Object[] {"x", null, 3, "y"}, 0, strings, 0, 4);
        System.out.println(strings[0] + strings[1] + strings[2] + strings[3]);
    }
}
