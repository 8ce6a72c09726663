// Garbage of many times the heap's size: cycles, mixed sizes, and holes that must be joined.
// stress: no
public class HeapChurn {
    static class Link {
        Link other;
        long[] load = new long[6];
    }

    static int seed = 1;

    static int random(int bound) {
        seed = seed * 1103515245 + 12345;
        return (seed >>> 8) % bound;
    }

    static int cycles() {
        int alive = 0;
        Link popular = new Link();
        for (int i = 0; i < 20000; i++) {
            Link a = new Link();
            a.other = new Link();
            a.other.other = i % 3 == 0 ? popular : a;
            alive += a.other.other == a ? 1 : 0;
        }
        return alive + popular.load.length;
    }

    static long mixedSizes() {
        byte[][] slots = new byte[64][];
        long hash = 0;
        for (int i = 0; i < 20000; i++) {
            int slot = random(slots.length);
            if (slots[slot] != null) {
                hash = hash * 31 + slots[slot][0] + slots[slot][slots[slot].length - 1];
            }
            byte[] fresh = new byte[1 + random(random(50) == 0 ? 4000 : 100)];
            hash += fresh[0] + fresh[fresh.length / 2] + fresh[fresh.length - 1];
            fresh[0] = fresh[fresh.length / 2] = fresh[fresh.length - 1] = (byte) i;
            slots[slot] = fresh;
        }
        return hash;
    }

    // Once the small arrays are dead, their room must serve for one large array.
    static int smallThenLarge() {
        Object[] small = new Object[1000];
        for (int i = 0; i < small.length; i++) {
            small[i] = new byte[120];
        }
        for (int i = 0; i < small.length; i += 2) {
            small[i] = null;
        }
        for (int i = 0; i < small.length; i += 2) {
            small[i] = new byte[100];
        }
        java.util.Arrays.fill(small, null);
        return new int[12000].length;
    }

    public static void main(String[] args) {
        System.out.println(cycles());
        System.out.println(mixedSizes());
        for (int round = 0; round < 5; round++) {
            System.out.println(smallThenLarge());
        }
    }
}
