/** Exceptions: thrown through several frames, wrapped, raised by instructions, and cleaned up. */
public class Retries {
    static class Refused extends Exception {
        Refused(String message, Throwable cause) { super(message, cause); }
    }

    static class Session implements AutoCloseable {
        public void close() { closed++; }
    }

    static final int[] STOCK = {3, 0, 5, 8, 1, 2};
    static int closed;

    static int share(int item, int depth) {
        try (Session session = new Session()) {
            if (item == 4) {
                throw new IllegalArgumentException("withdrawn");
            }
            return depth == 0 ? 120 / STOCK[item] : share(item, depth - 1) + 1;
        }
    }

    static int order(int item) throws Refused {
        try {
            return share(item, item % 5);
        } catch (ArithmeticException | IndexOutOfBoundsException e) {
            throw new Refused("no stock", e);
        }
    }

    public static void main(String[] args) {
        Dice dice = new Dice();
        long total = 0;
        for (int orders = Integer.parseInt(args[0]) * 1000; orders > 0; orders--) {
            try {
                total += order(dice.below(8));
            } catch (Refused e) {
                total += e.getCause() instanceof ArithmeticException ? 2 : 3;
            } catch (RuntimeException e) {
                total += e.getMessage().length();
            }
        }
        System.out.println(total + closed);
    }
}
