// synchronized, wait and notify.
// releases: 8
public class Monitors {
    static int staticCount;
    int count;
    int slot = -1;

    static synchronized void addToStatic() {
        int seen = staticCount;
        Thread.yield();
        staticCount = seen + 1;
    }

    synchronized void add(int depth) {
        if (depth > 0) {
            add(depth - 1);
            return;
        }
        int seen = count;
        Thread.yield();
        count = seen + new int[1].length;
    }

    synchronized void put(int value) throws InterruptedException {
        while (slot != -1) {
            wait();
        }
        slot = value;
        notifyAll();
    }

    synchronized int take() throws InterruptedException {
        while (slot == -1) {
            wait();
        }
        int value = slot;
        slot = -1;
        notifyAll();
        return value;
    }

    synchronized long fail() { throw new IllegalStateException(); }

    interface Body { void run() throws InterruptedException; }

    static Thread[] start(int count, Body body) {
        Thread[] threads = new Thread[count];
        for (int i = 0; i < count; i++) {
            threads[i] = new Thread(() -> {
                try {
                    body.run();
                } catch (InterruptedException e) {
                    throw new AssertionError(e);
                }
            });
            threads[i].start();
        }
        return threads;
    }

    static void join(Thread[] threads) throws InterruptedException {
        for (Thread thread : threads) {
            thread.join();
        }
    }

    static void exclusion() throws InterruptedException {
        Monitors shared = new Monitors();
        join(start(4, () -> {
            for (int i = 0; i < 50; i++) {
                shared.add(3);
                addToStatic();
                synchronized (Monitors.class) {
                    staticCount += 1000;
                }
            }
        }));
        System.out.println(shared.count + " " + staticCount);
    }

    static void handOver() throws InterruptedException {
        Monitors box = new Monitors();
        Thread[] producers = start(3, () -> {
            for (int i = 1; i <= 30; i++) {
                box.put(i);
            }
        });
        int sum = 0;
        for (int i = 0; i < 90; i++) {
            sum += box.take();
        }
        join(producers);
        System.out.println(sum);
    }

    // wait lets go of every level of its own lock, takes them all back, and keeps other locks.
    static void nestedWait(Object lock, Object other, int depth) throws InterruptedException {
        synchronized (lock) {
            if (depth > 0) {
                nestedWait(lock, other, depth - 1);
            } else {
                start(1, () -> {
                    synchronized (lock) {
                        System.gc();
                        System.out.println("entered; other held here: " + Thread.holdsLock(other));
                        lock.notify();
                    }
                });
                lock.wait();
            }
            if (!Thread.holdsLock(lock) || !Thread.holdsLock(other)) {
                System.out.println("a lock was lost");
            }
        }
    }

    static void notifyWakesOne() throws InterruptedException {
        int[] counts = new int[2];
        Thread[] waiters = start(3, () -> {
            synchronized (counts) {
                counts[0]++;
                counts.wait();
                counts[1]++;
            }
        });
        for (boolean notified = false; !notified; Thread.sleep(1)) {
            synchronized (counts) {
                notified = counts[0] == 3;
                if (notified) {
                    counts.notify();
                }
            }
        }
        for (int woken = 0; woken == 0; Thread.sleep(10)) {
            synchronized (counts) {
                woken = counts[1];
            }
        }
        synchronized (counts) {
            System.out.println("woken by notify: " + counts[1]);
            counts.notifyAll();
        }
        join(waiters);
        System.out.println("woken in all: " + counts[1]);
    }

    static int holdAll(Object[] locks, int index) {
        if (index < locks.length) {
            synchronized (locks[index] = new Object()) {
                return holdAll(locks, index + 1);
            }
        }
        System.gc();
        int held = 0;
        for (Object lock : locks) {
            held += Thread.holdsLock(lock) ? 1 : 0;
        }
        return held;
    }

    static void misuse() throws InterruptedException {
        Monitors lock = new Monitors();
        Body[] attempts = {
            lock::wait, lock::notify, lock::notifyAll, lock::fail,
            () -> { synchronized (lock) { lock.wait(-1); } },
            () -> { synchronized (lock) { lock.wait(2); lock.fail(); } },
        };
        for (Body attempt : attempts) {
            try {
                attempt.run();
            } catch (RuntimeException e) {
                System.out.println(e.getClass().getName() + " " + Thread.holdsLock(lock));
            }
        }
    }

    public static void main(String[] args) throws InterruptedException {
        exclusion();
        handOver();
        Object lock = new Object();
        synchronized (args) {
            nestedWait(lock, args, 260);
        }
        System.out.println(Thread.holdsLock(lock));
        notifyWakesOne();
        System.out.println(holdAll(new Object[100], 0));
        misuse();
    }
}
