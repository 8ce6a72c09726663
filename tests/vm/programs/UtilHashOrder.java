// A HashMap iterates in the JDK's order: through growth, computed values and crowded buckets.
import static probe.Probe.*;

import java.util.*;
import java.util.function.IntFunction;

public class UtilHashOrder {
  static final Random RANDOM = new Random(4);
  static int comparisons;

  record Colliding(int id, int hashes) implements Comparable<Colliding> {
    public int hashCode() {
      return id % hashes;
    }

    public int compareTo(Colliding other) {
      comparisons++;
      return id - other.id;
    }

    public boolean equals(Object object) {
      return object instanceof Colliding other && compareTo(other) == 0;
    }
  }

  /** The JDK orders these by identity within a bucket, so only lookups can be compared. */
  record Unordered(int id) {
    public int hashCode() {
      return id % 3;
    }
  }

  static void step(HashMap<Object, Integer> map, Object key, boolean filling) {
    Integer value = RANDOM.nextInt(8);
    switch (RANDOM.nextInt(filling ? 0 : 5, filling ? 9 : 13)) {
      case 0, 1 -> mix(map.put(key, value));
      case 2 -> mix(map.putIfAbsent(key, value == 0 ? null : value));
      case 3, 4 -> mix(map.computeIfAbsent(key, unused -> value == 0 ? null : value));
      case 5 -> mix(map.merge(key, value, (a, b) -> a == b ? null : a ^ b));
      case 6 -> mix(map.compute(key, (unused, old) -> value < 2 ? null : value));
      case 7 -> mix(map.computeIfPresent(key, (unused, old) -> old < 3 ? null : value));
      case 8 -> mix(map.getOrDefault(key, -1));
      default -> mix(map.remove(key));
    }
  }

  static void run(
      String label, HashMap<Object, Integer> map, int steps, IntFunction<Object> maker) {
    Object[] keys = new Object[Math.min(steps / 4, 3000)];
    Arrays.setAll(keys, maker);
    for (int count = 0; count < steps; count++) {
      step(map, keys[RANDOM.nextInt(keys.length)], count % (steps / 2) < steps / 4);
      if (count % 97 == 96) {
        int dropped = RANDOM.nextInt(24);
        map.values().removeIf(
            value -> value != null && value == dropped && !(keys[0] instanceof Unordered));
      }
      if (count % 5 == 0 && !(keys[0] instanceof Unordered)) {
        mixInOrder(map.keySet());
      }
    }
    mix(map);
    if (!(keys[0] instanceof Unordered)) {
      mixInOrder(new HashMap<>(map).keySet());
      mixInOrder(new HashSet<>(map.keySet()));
      mixInOrder(((Map<?, ?>) map.clone()).entrySet());
    }
    printDigest(label + " " + map.size());
  }

  static void sizing() {
    for (int count = 0; count < 52; count += count < 26 ? 1 : 11) {
      Map<Integer, Integer> given = new TreeMap<>();
      Map<Integer, Integer> merged = new HashMap<>();
      for (int at = 0; at < count; at++) {
        given.put(at * 37 % 128, at);
        merged.merge(at * 37 % 128, at, Integer::sum);
      }
      Map<Integer, Integer> added = new HashMap<>(2);
      added.put(127, 0);
      added.putAll(given);
      Set<Integer> sized = HashSet.newHashSet(count);
      sized.addAll(given.keySet());
      for (Set<Integer> keys : List.of(new HashMap<>(given).keySet(), merged.keySet(),
               added.keySet(), new HashSet<>(given.keySet()), sized)) {
        mixInOrder(keys);
      }
    }
    printDigest("sizing");
  }

  static void collisionsCostLogarithmicTime() {
    Set<Colliding> set = new HashSet<>();
    comparisons = 0;
    for (int id = 0; id < 500; id++) {
      set.add(new Colliding(id, 1));
    }
    for (int id = 0; id < 500; id++) {
      set.remove(new Colliding(499 - id, 1));
    }
    print("few comparisons", set, comparisons < 500 * 100);
  }

  public static void main(String[] arguments) {
    int steps = steps(arguments, 600);
    run("strings", new HashMap<>(), steps, at -> at == 0 ? null : "key" + at);
    run("longs", new HashMap<>(0), steps, at -> at * 0x123456789L);
    run("dense", new HashMap<>(3, 4f), steps, at -> at * 3);
    run("sparse", new HashMap<>(5, 0.3f), steps, at -> at * 0.5);
    run("multiples", new HashMap<>(), steps, at -> at * 32);
    run("far multiples", new HashMap<>(), steps, at -> at << 10);
    run("colliding", new HashMap<>(), steps, at -> new Colliding(at, 7));
    run("two classes", new HashMap<>(), steps,
        at -> at % 2 == 0 ? (Object) ((long) at << 32 | at) : new Colliding(at, 1));
    run("unordered", new HashMap<>(), steps, Unordered::new);
    sizing();
    collisionsCostLogarithmicTime();
  }
}
