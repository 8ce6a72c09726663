// Threads keep moving the only reference to an object between fields, arrays, statics and frames,
// while they allocate. A store without its barrier, or a frame without its map, loses one.
public class HeapMutation implements Runnable {
    static final class Box implements Cloneable {
        final int id;
        Box inner;

        Box(int id, Box inner) {
            this.id = id;
            this.inner = inner;
        }

        Box copy() {
            try {
                return (Box) clone();
            } catch (CloneNotSupportedException e) {
                throw new AssertionError(e);
            }
        }
    }

    static final class Carrier extends RuntimeException {
        Box load;
        public Throwable fillInStackTrace() { return this; }
    }

    static Box parked;

    Box[] boxes = new Box[150];
    int seed;
    long hash;

    int random(int bound) {
        seed = seed * 1103515245 + 12345;
        return (seed >>> 8) % bound;
    }

    Box take(int index) {
        Box box = boxes[index];
        boxes[index] = null;
        return box;
    }

    static Box carry(Box box, int depth) {
        if (depth == 0) {
            Thread.yield();
            return new Box(box.id + 1, box.inner);
        }
        Box inner = box.inner;
        box.inner = null;
        Box result = carry(box, depth - 1);
        result.inner = inner;
        return result;
    }

    void step(int i, int j) {
        switch (random(7)) {
            case 0 -> boxes[i] = carry(take(i), random(40));
            case 1 -> boxes[i] = take(i).copy();
            case 2 -> {
                Box inner = boxes[i].inner;
                boxes[i].inner = boxes[j].inner;
                boxes[j].inner = inner;
            }
            case 3 -> {
                Box first = take(0);
                System.arraycopy(boxes, 1, boxes, 0, i);
                boxes[i] = first.copy();
            }
            case 4 -> {
                synchronized (HeapMutation.class) {
                    parked = take(i);
                    boxes = boxes.clone();
                    boxes[i] = parked;
                    parked = null;
                }
            }
            case 5 -> {
                try {
                    Carrier carrier = new Carrier();
                    carrier.load = take(i);
                    throw carrier;
                } catch (Carrier carrier) {
                    boxes[i] = carrier.load.copy();
                }
            }
            default -> boxes[i].inner = new Box(boxes[j].inner.id + new byte[j * 4].length, null);
        }
    }

    public void run() {
        for (int i = 0; i < boxes.length; i++) {
            boxes[i] = new Box(i, new Box(-i, null));
        }
        for (int round = 0; round < 2500; round++) {
            step(random(boxes.length), random(boxes.length));
        }
        for (Box box : boxes) {
            hash = hash * 31 + box.id * 7 + box.inner.id;
        }
    }

    public static void main(String[] args) throws InterruptedException {
        HeapMutation[] workers = new HeapMutation[3];
        Thread[] threads = new Thread[workers.length];
        for (int i = 0; i < workers.length; i++) {
            workers[i] = new HeapMutation();
            workers[i].seed = i;
            threads[i] = new Thread(workers[i]);
            threads[i].start();
        }
        for (int i = 0; i < workers.length; i++) {
            threads[i].join();
            System.out.println(workers[i].hash);
        }
    }
}
