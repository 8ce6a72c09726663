/** Short-lived trees beside long-lived ones, of which one is replaced in each round. */
public class Trees {
    record Node(Node left, Node right) {
        int count() { return left == null ? 1 : 1 + left.count() + right.count(); }
    }

    static final Node[] forest = new Node[64];

    static Node grow(int depth) {
        return depth == 0 ? new Node(null, null) : new Node(grow(depth - 1), grow(depth - 1));
    }

    public static void main(String[] args) {
        for (int i = 0; i < forest.length; i++) {
            forest[i] = grow(11);
        }
        long total = 0;
        for (int round = Integer.parseInt(args[0]); round > 0; round--) {
            forest[round % forest.length] = grow(11);
            for (int depth = 4; depth <= 12; depth += 4) {
                for (int i = 0; i < 1 << 12 - depth; i++) {
                    total += grow(depth).count();
                }
            }
        }
        LiveData.report();
        System.out.println(total + forest[0].count());
    }
}
