// An identity hash stays the same while its object moves, is locked, or is hashed late.
public class IdentityHashes {
    static class Cell implements Cloneable {
        byte value;
        public Cell clone() throws CloneNotSupportedException { return (Cell) super.clone(); }
    }

    static Object make(int i) {
        return switch (i % 6) {
            case 0 -> new Object();
            case 1 -> new Cell();
            case 2 -> new byte[i % 11];
            case 3 -> new Object[] {"element"};
            case 4 -> new String("same text");
            default -> new long[] {i};
        };
    }

    public static void main(String[] args) throws CloneNotSupportedException {
        int count = 600;
        Object[] objects = new Object[count];
        Object[] gaps = new Object[count];
        int[] hashes = new int[count];
        int ofClass = Cell.class.hashCode();
        for (int i = 0; i < count; i++) {
            gaps[i] = new byte[i % 40];
            gaps[i].hashCode();
            objects[i] = make(i);
        }
        int changed = 0;
        for (int round = 0; round < 6; round++) {
            for (int i = 0; i < count; i++) {
                if (i % 5 == round) {
                    hashes[i] = System.identityHashCode(objects[i]);
                    gaps[i] = null;
                } else if (i % 5 < round) {
                    synchronized (objects[i]) {
                        changed += hashes[i] == System.identityHashCode(objects[i]) ? 0 : 1;
                    }
                }
            }
            System.gc();
        }
        int distinct = 0;
        long contents = 0;
        for (int i = 0; i < count; i++) {
            int first = 0;
            while (hashes[first] != hashes[i]) {
                first++;
            }
            distinct += first == i ? 1 : 0;
            contents += objects[i] instanceof long[] longs ? longs[0] : 0;
        }
        System.out.println("changed " + changed + ", contents " + contents);
        System.out.println("mostly distinct " + (distinct > count * 3 / 4));
        System.out.println((ofClass == Cell.class.hashCode()) + " "
            + System.identityHashCode(null));
        System.out.println(objects[0].hashCode() == hashes[0]);

        int inherited = 0;
        for (int i = 1; i < count; i += 6) {
            inherited += ((Cell) objects[i]).clone().hashCode() == hashes[i] ? 1 : 0;
        }
        System.out.println("clones have their own " + (inherited < 10));

        // Hashes of dead objects must not pile up.
        for (int i = 0; i < 3000; i++) {
            new Object().hashCode();
        }
    }
}
