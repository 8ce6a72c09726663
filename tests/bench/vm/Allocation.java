/** Small objects and arrays that die young. */
public class Allocation {
    record Point(int x, int y) {
        Point plus(Point other) { return new Point(x + other.x, y + other.y); }
    }

    record Link(Point point, Link next) {}

    static Link reversed(Link list) {
        Link result = null;
        for (; list != null; list = list.next) {
            result = new Link(list.point, result);
        }
        return result;
    }

    public static void main(String[] args) {
        long total = 0;
        for (int round = Integer.parseInt(args[0]); round > 0; round--) {
            Link list = null;
            Point at = new Point(round, 0);
            for (int i = 0; i < 500; i++) {
                at = at.plus(new Point(1, i));
                list = new Link(at, list);
                int[] scratch = new int[1 + (i & 15)];
                scratch[0] = i;
                total += scratch[scratch.length - 1];
            }
            total += reversed(list).next.point.x + at.y;
        }
        System.out.println(total);
    }
}
