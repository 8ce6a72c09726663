// Lists, trees, arrays, rings and combs survive collections. The argument is the nodes in each.
// args: 1200
public class HeapShapes {
    static class Node {
        Node left;
        int value;
        Node right;

        Node(Node left, int value, Node right) {
            this.left = left;
            this.value = value;
            this.right = right;
        }
    }

    static Node leaf(int value) { return new Node(null, value, null); }

    static Node tree(int size) {
        return size == 0 ? null : new Node(tree(size / 2), size, tree((size - 1) / 2));
    }

    static long sum(Node tree) {
        return tree == null ? 0 : sum(tree.left) * 3 + tree.value + sum(tree.right);
    }

    // New objects take the place of any that were wrongly freed.
    static void collect() {
        for (int round = 0; round < 2; round++) {
            System.gc();
            for (int i = 0; i < 50; i++) {
                new Node(null, -1, leaf(-1));
            }
        }
    }

    static long list(int size, boolean forwards) {
        Node head = leaf(0);
        Node tail = head;
        for (int i = 1; i < size; i++) {
            if (forwards) {
                tail = tail.right = leaf(i);
            } else {
                head = new Node(null, i, head);
            }
        }
        collect();
        long hash = 0;
        for (; head != null; head = head.right) {
            hash = hash * 31 + head.value;
        }
        return hash;
    }

    // The spine changes sides, so a marker piles up teeth in whichever order it takes the fields.
    static long comb(int size) {
        Node spine = null;
        for (int i = 0; i < size / 3; i++) {
            Node tooth = new Node(leaf(i), -i, null);
            spine = i % 2 == 0 ? new Node(spine, i, tooth) : new Node(tooth, i, spine);
        }
        collect();
        long hash = 0;
        for (; spine != null; spine = spine.value % 2 == 0 ? spine.left : spine.right) {
            hash = hash * 31 + sum(spine.value % 2 == 0 ? spine.right : spine.left);
        }
        return hash;
    }

    static long ring(int size) {
        Node first = leaf(0);
        Node last = first;
        for (int i = 1; i < size; i++) {
            last = last.right = new Node(last, i, first);
        }
        first.left = last;
        collect();
        long hash = 0;
        for (int i = 0; i < 2 * size; i++, first = first.left) {
            hash = hash * 31 + first.right.value;
        }
        return hash;
    }

    static long wideArray(int size) {
        Node[] nodes = new Node[size];
        Node shared = leaf(5);
        for (int i = 0; i < size; i++) {
            nodes[(int) (i * 7919L % size)] = new Node(shared, i, null);
        }
        collect();
        long hash = 0;
        for (Node node : nodes) {
            hash = hash * 31 + sum(node);
        }
        return hash;
    }

    static long nestedArrays(int size) {
        Object[] outer = null;
        for (int i = 0; i < size / 3; i++) {
            outer = new Object[] {leaf(i), outer, leaf(-2 * i), null};
            outer[3] = outer;
        }
        collect();
        long hash = 0;
        for (; outer != null; outer = (Object[]) ((Object[]) outer[3])[1]) {
            hash = hash * 31 + sum((Node) outer[0]) + sum((Node) outer[2]);
        }
        return hash;
    }

    public static void main(String[] args) {
        int size = Integer.parseInt(args[0]);
        System.out.println("lists " + list(size, true) + " " + list(size, false));
        System.out.println("comb " + comb(size));
        System.out.println("ring " + ring(size));
        System.out.println("wide array " + wideArray(size));
        System.out.println("nested arrays " + nestedArrays(size));
        Node tree = tree(size);
        collect();
        System.out.println("tree " + sum(tree));
    }
}
