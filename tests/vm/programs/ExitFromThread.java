// System.exit ends every thread, runs no finally block, and loses no output.
public class ExitFromThread {
    public static void main(String[] args) throws InterruptedException {
        Thread thread = new Thread(() -> {
            try {
                System.out.print("no newline");
                System.exit(256 + 42);
            } finally {
                System.out.println("finally");
            }
        });
        thread.start();
        thread.join();
        System.out.println("joined");
    }
}
