// StackOverflowError can be caught again and again, and leaves locks and frames as they should be.
// options: -Xss256k
public class StackOverflows {
    interface Step { long take(long a, double b); }

    static int entered;
    static int left;
    static Step step;

    static int plain(int n) { return plain(n + 1) + 1; }

    static void noLocals() { noLocals(); }

    synchronized void locked() { locked(); }

    static void block(Object lock) {
        synchronized (lock) {
            block(lock);
        }
    }

    static void counted() {
        entered++;
        try {
            counted();
        } finally {
            left++;
        }
    }

    static class Endless {
        public String toString() { return toString(); }
    }

    static class InInitialiser {
        static int value = plain(0);
    }

    // Each of the deepest frames overflows anew while it handles the error.
    static int retry(int[] budget) {
        try {
            return retry(budget);
        } catch (StackOverflowError e) {
            if (budget[0]-- > 0) {
                return plain(0);
            }
            return 7;
        }
    }

    static void overflow(int form) {
        StackOverflows lock = new StackOverflows();
        try {
            switch (form) {
                case 0 -> plain(0);
                case 1 -> noLocals();
                case 2 -> lock.locked();
                case 3 -> block(lock);
                case 4 -> counted();
                case 5 -> step.take(0, 0);
                case 6 -> new Endless().toString();
                default -> entered = InInitialiser.value;
            }
        } catch (StackOverflowError | NoClassDefFoundError e) {
            System.out.println(form + " " + e + " " + Thread.holdsLock(lock) + " "
                + (entered == left));
        }
    }

    static long sum(int n, int[] kept) {
        if (n == 0) {
            System.gc();
            return 0;
        }
        return sum(n - 1, n % 10 == 0 ? new int[] {n} : kept) + kept[0];
    }

    public static void main(String[] args) throws InterruptedException {
        step = (a, b) -> step.take(a + 1, b) + a;
        for (int form = 0; form < 16; form++) {
            overflow(form % 8);
        }
        System.out.println(retry(new int[] {5}));
        Thread thread = new Thread(() -> overflow(2));
        thread.start();
        thread.join();
        System.out.println(sum(1000, new int[] {1}));
        plain(0);
    }
}
