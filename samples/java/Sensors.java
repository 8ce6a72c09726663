import java.util.ArrayDeque;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;

/** One thread makes 100,000 readings and another sums them up, in a heap of a few kilobytes. */
public class Sensors {
    enum Kind { HUMIDITY, PRESSURE, TEMPERATURE }

    record Reading(Kind kind, double value) {}

    record Summary(int count, double total) {
        Summary plus(Summary other) { return new Summary(count + other.count, total + other.total); }
    }

    static final int READINGS = 100_000;
    static final int CAPACITY = 16;
    static final ArrayDeque<Reading> queue = new ArrayDeque<>();

    static void put(Reading reading) throws InterruptedException {
        synchronized (queue) {
            while (queue.size() == CAPACITY) {
                queue.wait();
            }
            queue.add(reading);
            queue.notify();
        }
    }

    static Reading take() throws InterruptedException {
        synchronized (queue) {
            while (queue.isEmpty()) {
                queue.wait();
            }
            queue.notify();
            return queue.remove();
        }
    }

    static void measure() {
        Random random = new Random(1);
        try {
            for (int i = 0; i < READINGS; i++) {
                Kind kind = Kind.values()[random.nextInt(3)];
                put(new Reading(kind, 100 * random.nextDouble()));
            }
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        }
    }

    public static void main(String[] args) throws InterruptedException {
        new Thread(Sensors::measure).start();
        Map<Kind, Summary> summaries = new TreeMap<>();
        for (int i = 0; i < READINGS; i++) {
            Reading reading = take();
            summaries.merge(reading.kind(), new Summary(1, reading.value()), Summary::plus);
        }
        summaries.forEach((kind, summary) -> System.out.printf("%-11s %,d readings, mean %.2f%n",
            kind, summary.count(), summary.total() / summary.count()));
    }
}
