/** A table of entries of mixed sizes, replaced at random, so that objects die at every age. */
public class Cache {
    record Entry(int key, int[] payload, Entry older) {}

    static final Entry[] table = new Entry[40_000];

    static Entry load(int key, Entry replaced) {
        int[] payload = new int[2 + key % 23];
        payload[1] = key;
        Entry older = replaced == null ? null : new Entry(replaced.key, null, null);
        return new Entry(key, payload, older);
    }

    public static void main(String[] args) {
        Dice dice = new Dice();
        for (int slot = 0; slot < table.length; slot++) {
            table[slot] = load(slot, load(slot, null));
        }
        long total = 0;
        for (int round = Integer.parseInt(args[0]); round > 0; round--) {
            for (int i = 0; i < 10_000; i++) {
                int key = dice.below(1 << 22);
                int slot = key % table.length;
                total += table[slot].payload[1] - table[slot].older.key;
                table[slot] = load(key, table[slot]);
            }
        }
        LiveData.report();
        System.out.println(total);
    }
}
