// Threads that never yield still share the processor, whatever the shape of their loop.
public class TimeSlices {
    static volatile int turn;
    static volatile long wideTurn;
    static volatile Object token;

    // Calls only: there is no backward branch here.
    static boolean searchFor(int wanted, int depth) {
        return turn == wanted
            || depth > 0 && (searchFor(wanted, depth - 1) || searchFor(wanted, depth - 1));
    }

    static void awaitTurn(int wanted) {
        switch (wanted) {
            case 1 -> { while (turn != wanted) {} }
            case 2 -> { do {} while (turn < wanted); }
            case 3 -> { do {} while (wideTurn < wanted); }
            case 4 -> { do {} while (token == null); }
            case 5 -> { do {} while ((double) turn < wanted); }
            default -> searchFor(wanted, 60);
        }
    }

    public static void main(String[] args) throws InterruptedException {
        Thread spinner = new Thread(() -> { for (;;) {} });
        spinner.setDaemon(true);
        spinner.setPriority(Thread.MIN_PRIORITY);
        for (int form = 1; form <= 6; form++) {
            int wanted = form;
            int[] kept = {form};
            Thread giver = new Thread(() -> {
                System.gc();
                token = wanted == 4 ? new Object() : null;
                wideTurn = wanted;
                turn = wanted;
            });
            giver.setPriority(form % 2 == 0 ? Thread.MIN_PRIORITY : Thread.MAX_PRIORITY);
            giver.start();
            awaitTurn(wanted);
            giver.join();
            System.out.println("turn " + kept[0]);
        }
        spinner.start();
        Thread.sleep(5);
        System.out.println("a sleeper wakes beside a spinner, and a daemon does not keep us");
    }
}
