// A thread's life: start, sleep, join, interrupt, and an uncaught exception.
public class Threads {
    interface Blocking { void run() throws InterruptedException; }

    static void awaitState(Thread thread, Thread.State state) {
        while (thread.getState() != state) {
            Thread.yield();
        }
    }

    static void life() throws InterruptedException {
        Thread thread = new Thread("worker") {
            public void run() {
                System.out.println(getName() + " " + (currentThread() == this) + " " + isAlive());
            }
        };
        thread.join();
        System.out.println(thread.getState() + " " + thread.isAlive() + " " + thread.isDaemon());
        thread.start();
        thread.join();
        System.out.println(thread.getState() + " " + thread.isAlive());
        try {
            thread.start();
        } catch (IllegalThreadStateException e) {
            System.out.println("started twice");
        }
    }

    static void interrupt(String name, Thread.State blocked, Blocking blocking)
            throws InterruptedException {
        Runnable body = () -> {
            try {
                blocking.run();
                System.out.println(name + " returned");
            } catch (InterruptedException e) {
                System.out.println(name + " interrupted " + Thread.currentThread().isInterrupted());
            }
        };
        Thread thread = new Thread(body);
        thread.start();
        awaitState(thread, blocked);
        thread.join(2);
        thread.interrupt();
        thread.join();
        Thread.currentThread().interrupt();
        body.run();
    }

    static void interruptWhileBlocked() throws InterruptedException {
        Object lock = new Object();
        Thread thread = new Thread(() -> {
            synchronized (lock) {
                System.out.println("entered " + Thread.interrupted() + " " + Thread.interrupted());
            }
        });
        synchronized (lock) {
            thread.start();
            awaitState(thread, Thread.State.BLOCKED);
            thread.interrupt();
            Thread.sleep(5);
            System.out.println("leaving");
        }
        thread.join();
    }

    static void uncaught() throws InterruptedException {
        Object lock = new Object();
        Runnable failing = () -> {
            synchronized (lock) {
                throw new IllegalStateException("lost");
            }
        };
        for (int form = 0; form < 3; form++) {
            Thread thread = new Thread(failing, "failing" + form);
            if (form == 1) {
                Thread.setDefaultUncaughtExceptionHandler((t, e) -> System.out.println("any " + e));
            } else if (form == 2) {
                thread.setUncaughtExceptionHandler((t, e) -> {
                    System.out.println(t.getName() + " " + e);
                    throw new IllegalStateException("from the handler");
                });
            }
            thread.start();
            thread.join();
        }
    }

    public static void main(String[] args) throws InterruptedException {
        Thread main = Thread.currentThread();
        System.out.println(main.getName() + " " + main.getPriority() + " " + main.getState());
        life();
        long start = System.nanoTime();
        Thread.sleep(20);
        System.out.println("slept long enough: " + (System.nanoTime() - start >= 20_000_000));

        Object lock = new Object();
        Thread endless = new Thread(() -> {
            try {
                Thread.sleep(Long.MAX_VALUE);
            } catch (InterruptedException e) {
                System.out.println("the longest sleep is interrupted");
            }
        });
        endless.start();
        interrupt("sleep", Thread.State.TIMED_WAITING, () -> Thread.sleep(1_000_000));
        interrupt("join", Thread.State.WAITING, endless::join);
        interrupt("wait", Thread.State.WAITING, () -> { synchronized (lock) { lock.wait(); } });
        interrupt("timed wait", Thread.State.TIMED_WAITING,
            () -> { synchronized (lock) { lock.wait(Long.MAX_VALUE); } });
        endless.interrupt();
        endless.join();
        interruptWhileBlocked();
        uncaught();

        // The records and stacks of finished threads must be reused.
        int[] runs = {0};
        for (int i = 0; i < 500; i++) {
            Thread thread = new Thread(() -> runs[0]++);
            thread.start();
            thread.join();
        }
        System.out.println(runs[0]);
    }
}
