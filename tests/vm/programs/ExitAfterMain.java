// The machine outlives a main method that failed, until only daemons are left, and exits with 1.
public class ExitAfterMain {
    static Thread after(Thread earlier, Runnable then) {
        return new Thread(() -> {
            try {
                earlier.join();
                then.run();
            } catch (InterruptedException e) {
                throw new AssertionError(e);
            }
        });
    }

    public static void main(String[] args) {
        Thread main = Thread.currentThread();
        Thread daemon = after(main, () -> {
            Thread child = after(Thread.currentThread(), () -> {});
            System.out.println("a daemon's child is a daemon: " + child.isDaemon());
        });
        daemon.setDaemon(true);
        daemon.start();
        after(daemon, () -> {
            System.out.println("main is alive: " + main.isAlive());
            Thread last = after(Thread.currentThread(), () -> System.out.println("last"));
            Thread abandoned = after(last, () -> { for (;;) {} });
            abandoned.setDaemon(true);
            last.start();
            abandoned.start();
        }).start();
        throw new IllegalStateException("main fails");
    }
}
