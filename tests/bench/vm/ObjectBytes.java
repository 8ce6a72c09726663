/** The heap that an object of two references takes, with its handle if it has one. */
public class ObjectBytes {
    static final int COUNT = 2048;
    static ObjectBytes newest;

    ObjectBytes older = newest;
    Object load;

    static int liveBytesAfterAdding(int count) {
        for (int i = 0; i < count; i++) {
            newest = new ObjectBytes();
        }
        System.gc();
        return (int) (Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory());
    }

    static int measure() {
        // A free handle counts as used. This gives most back, and the first objects take the rest.
        System.gc();
        int before = liveBytesAfterAdding(COUNT);
        return (liveBytesAfterAdding(COUNT) - before + COUNT / 2) / COUNT;
    }

    public static void main(String[] args) {
        System.out.println(measure());
    }
}
