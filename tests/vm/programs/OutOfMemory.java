// OutOfMemoryError can be caught again and again, and all the memory comes back.
// jdk-heap: 4m
// stress: no
public class OutOfMemory {
    static class Node {
        Node next;
        Object load;
    }

    static Node kept;

    static Object make(int form, int[] model) {
        return switch (form) {
            case 0 -> null;
            case 1 -> new long[100];
            case 2 -> new int[6][5][4];
            case 3 -> model.clone();
            case 4 -> "number " + form + " and " + model.length;
            case 5 -> (Runnable) () -> model[form]++;
            default -> new IllegalStateException();
        };
    }

    static int fill(int form) {
        int[] model = new int[50];
        int count = 0;
        try {
            for (;; count++) {
                Node node = new Node();
                node.next = kept;
                kept = node;
                node.load = make(form, model);
            }
        } catch (OutOfMemoryError e) {
            kept = null;
        }
        return count;
    }

    static void tooLarge(int length) {
        for (int type = 0; type < 4; type++) {
            try {
                Object array = type == 0 ? new byte[length] : type == 1 ? new long[length]
                    : type == 2 ? new Object[length] : new int[2][length];
                System.out.println("allocated " + array);
            } catch (OutOfMemoryError e) {
                System.out.println("refused " + length);
            }
        }
    }

    public static void main(String[] args) throws InterruptedException {
        for (int form = 0; form < 7; form++) {
            make(form, new int[1]);
            int first = fill(form);
            int second = fill(form);
            System.out.println(form + " " + (first > 50) + " " + (second > first * 3 / 4));
        }
        // Sizes in bytes that wrap in 16 and in 32 bits.
        for (int length : new int[] {1 << 24, (1 << 29) + 1, (1 << 30) + 1, Integer.MAX_VALUE}) {
            tooLarge(length);
        }
        Thread thread = new Thread(() -> System.out.println("in a thread " + (fill(1) > 50)));
        thread.start();
        thread.join();
        try {
            for (StringBuilder text = new StringBuilder("x"); ; ) {
                text.append(text);
            }
        } catch (OutOfMemoryError e) {
            System.out.println(e);
        }
        while (true) {
            Node node = new Node();
            node.next = kept;
            kept = node;
        }
    }
}
