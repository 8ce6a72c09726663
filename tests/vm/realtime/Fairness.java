import javax.realtime.PriorityParameters;
import javax.realtime.RealtimeThread;

/** No thread is held up for good by the way that others use locks or the heap. */
public class Fairness {
    static final Object lock = new Object();
    static volatile Object sink;
    static volatile boolean isOver;
    static volatile int progress;

    static Thread begin(Thread thread) {
        thread.setDaemon(true);
        thread.start();
        return thread;
    }

    /** The notifier inherits a real-time priority for a moment in each round. */
    static boolean boosts() throws InterruptedException {
        begin(new RealtimeThread(new PriorityParameters(20)) {
            public void run() {
                synchronized (lock) {
                    try {
                        while (true) {
                            lock.wait();
                        }
                    } catch (InterruptedException ended) {
                        return;
                    }
                }
            }
        });
        begin(new Thread(() -> { while (true) progress++; }));
        Thread.sleep(5);
        int before = progress;
        for (int i = 0; i < 20_000; i++) {
            synchronized (lock) {
                lock.notify();
            }
        }
        return progress > before;
    }

    /** Two lockers beside a busy thread get a fair share of the steps, and each some. */
    static boolean convoy() throws InterruptedException {
        int[] sections = new int[2];
        for (int i = 0; i < sections.length; i++) {
            int own = i;
            begin(new Thread(() -> {
                while (true) {
                    synchronized (lock) {
                        for (int k = 0; k < 6; k++) progress++;
                        sections[own]++;
                    }
                }
            }));
        }
        begin(new Thread(() -> { while (!isOver) {} }));
        Thread.sleep(600);
        return progress > 600_000 / 4 && Math.min(sections[0], sections[1]) > 1000;
    }

    static boolean large() {
        begin(new Thread(() -> { while (++progress < 50_000) sink = new byte[64]; }));
        Thread.yield();
        for (int i = 0; i < 10; i++) {
            sink = new byte[88_000];
            sink = null;
        }
        return progress < 50_000;
    }

    /** What a collection found for one request says nothing of a later one. */
    static boolean later() throws InterruptedException {
        for (int round = 0; round < 30; round++) {
            isOver = false;
            Runnable churn = () -> {
                while (!isOver) {
                    sink = new byte[3000];
                    Thread.yield();
                }
            };
            Thread[] threads = {begin(new Thread(churn)), begin(new Thread(churn))};
            Object[] kept = {new byte[78_000]};
            for (int i = 0; i < 40 + round; i++) {
                sink = new byte[3000];
                Thread.yield();
            }
            isOver = true;
            for (Thread thread : threads) {
                thread.join();
            }
            sink = kept[0] = null;
            sink = new byte[60_000];
            sink = null;
        }
        return true;
    }

    static boolean nest(int depth) {
        synchronized (new Object()) {
            return depth == 0 || nest(depth - 1);
        }
    }

    public static void main(String[] args) throws InterruptedException {
        System.out.println(switch (args[0]) {
            case "boosts" -> boosts();
            case "convoy" -> convoy();
            case "large" -> large();
            case "later" -> later();
            default -> nest(150);
        });
    }
}
