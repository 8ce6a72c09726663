/** Arrays: a sort, a sieve, and a table of edit distances. */
public class Sorting {
    static void sort(int[] values, int low, int high) {
        while (low < high) {
            int pivot = values[(low + high) >>> 1];
            int i = low;
            int j = high;
            while (i <= j) {
                while (values[i] < pivot) i++;
                while (values[j] > pivot) j--;
                if (i <= j) {
                    int held = values[i];
                    values[i++] = values[j];
                    values[j--] = held;
                }
            }
            sort(values, low, j);
            low = i;
        }
    }

    static int primes(int limit) {
        boolean[] composite = new boolean[limit];
        int count = 0;
        for (int n = 2; n < limit; n++) {
            if (!composite[n]) {
                count++;
                for (int multiple = 2 * n; multiple < limit; multiple += n) {
                    composite[multiple] = true;
                }
            }
        }
        return count;
    }

    static int distance(byte[] a, byte[] b) {
        int[][] table = new int[a.length + 1][b.length + 1];
        for (int i = 0; i <= a.length; i++) {
            for (int j = 0; j <= b.length; j++) {
                if (i == 0 || j == 0) {
                    table[i][j] = i + j;
                } else {
                    int replace = table[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1);
                    int gap = table[i - 1][j] < table[i][j - 1] ? table[i - 1][j] : table[i][j - 1];
                    table[i][j] = replace <= gap ? replace : gap + 1;
                }
            }
        }
        return table[a.length][b.length];
    }

    public static void main(String[] args) {
        Dice dice = new Dice();
        int[] values = new int[5000];
        byte[][] words = new byte[2][150];
        long total = 0;
        for (int round = Integer.parseInt(args[0]); round > 0; round--) {
            for (int i = 0; i < values.length; i++) {
                values[i] = dice.below(1 << 20);
                words[i & 1][i / 2 % 150] = (byte) (values[i] & 3);
            }
            sort(values, 0, values.length - 1);
            total += values[1234] + primes(50000) + distance(words[0], words[1]);
        }
        System.out.println(total);
    }
}
