// Threads that need a class wait for the one that initialises it, and share its fate.
public class InitialisationRace {
    static volatile boolean entered;
    static int runs;

    static int slowly(boolean fail) {
        runs++;
        entered = true;
        try {
            Thread.sleep(30);
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
        if (fail) {
            throw new IllegalStateException("failed");
        }
        return 42;
    }

    static class Slow {
        static int value = slowly(false);
    }
    static class SlowBase {
        static int value = slowly(false);
    }
    static class SlowChild extends SlowBase {
        static int twice = 2 * value;
    }
    static class Doomed {
        static int value = slowly(true);
    }

    static String read(int which, int thread) {
        try {
            return "" + switch (which) {
                case 0 -> Slow.value;
                case 1 -> thread == 0 ? SlowBase.value : SlowChild.twice;
                default -> Doomed.value;
            };
        } catch (LinkageError e) {
            return e.getClass().getName();
        }
    }

    static void race(int which) throws InterruptedException {
        entered = false;
        String[] seen = new String[4];
        Thread[] threads = new Thread[seen.length];
        for (int i = 0; i < threads.length; i++) {
            int index = i;
            threads[i] = new Thread(() -> {
                // Waiting for a class neither ends at an interrupt nor clears it.
                if (index == 2) {
                    Thread.currentThread().interrupt();
                }
                seen[index] = read(which, index) + " " + Thread.interrupted();
            });
            threads[i].start();
            while (!entered) {
                Thread.yield();
            }
        }
        for (int i = 0; i < threads.length; i++) {
            threads[i].join();
            System.out.println(seen[i]);
        }
        System.out.println("initialisers run: " + runs);
    }

    public static void main(String[] args) throws InterruptedException {
        for (int which = 0; which < 3; which++) {
            race(which);
        }
    }
}
