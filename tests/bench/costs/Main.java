/** What the firmware of samples/board calls, in place of that sample's program. */
final class Main {
    static void run(int rounds) {
        long start = System.nanoTime();
        int result = Churn.run(rounds);
        long nanoseconds = System.nanoTime() - start;
        int pause = Board.longestPause();
        int collections = Board.collections();
        int objectBytes = ObjectBytes.measure();

        print("result", result);
        print("nanoseconds", nanoseconds);
        print("pause_nanoseconds", pause);
        print("collections", collections);
        print("object_bytes", objectBytes);
    }

    static void print(String name, long value) {
        Board.print(name + " " + value + "\n");
    }
}
