/** Trees and a table stay alive while lists, arrays and a few cycles die. It fits a small heap. */
public class Churn {
    static final class Node {
        Node left;
        Node right;

        Node(Node left, Node right) {
            this.left = left;
            this.right = right;
        }

        int count() { return 1 + count(left) + count(right); }

        static int count(Node node) { return node == null ? 0 : node.count(); }
    }

    static Node grow(int depth) {
        return depth == 0 ? null : new Node(grow(depth - 1), grow(depth - 1));
    }

    static int[] sortedNumbers(Dice dice) {
        int[] numbers = new int[2 + dice.below(24)];
        for (int i = 0; i < numbers.length; i++) {
            int number = dice.below(1000);
            int at = i;
            for (; at > 0 && numbers[at - 1] > number; at--) {
                numbers[at] = numbers[at - 1];
            }
            numbers[at] = number;
        }
        return numbers;
    }

    static int shortLivedList(boolean isRing) {
        Node last = new Node(null, null);
        Node first = last;
        for (int i = 0; i < 100; i++) {
            first = new Node(null, first);
        }
        last.left = isRing ? first : null;
        int length = 0;
        for (; first != null; first = first.right) {
            length++;
        }
        return length;
    }

    static int run(int rounds) {
        Dice dice = new Dice();
        Node[] forest = new Node[64];
        int[][] table = new int[512][];
        for (int i = 0; i < table.length; i++) {
            table[i] = sortedNumbers(dice);
        }
        for (int i = 0; i < forest.length; i++) {
            forest[i] = grow(5);
        }
        int total = 0;
        for (int round = 0; round < rounds; round++) {
            int place = dice.below(forest.length);
            total += forest[place].count() + shortLivedList(round % 8 == 0);
            forest[place] = grow(5);
            for (int i = 0; i < 4; i++) {
                place = dice.below(table.length);
                total = total * 31 + table[place][1];
                table[place] = sortedNumbers(dice);
            }
        }
        return total;
    }

    public static void main(String[] args) {
        System.out.println(run(Integer.parseInt(args[0])));
    }
}
