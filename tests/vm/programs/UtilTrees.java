// TreeMap and TreeSet, with random operations through ranges of ranges in both directions.
import static probe.Probe.*;

import java.util.*;

public class UtilTrees {
  static final Random RANDOM = new Random(6);

  static NavigableMap<Integer, Integer> narrowed(NavigableMap<Integer, Integer> map) {
    return switch (RANDOM.nextInt(5)) {
      case 0 -> map.headMap(key(), RANDOM.nextBoolean());
      case 1 -> map.tailMap(key(), RANDOM.nextBoolean());
      case 2 -> map.subMap(key(), RANDOM.nextBoolean(), key(), RANDOM.nextBoolean());
      default -> map.descendingMap();
    };
  }

  static Integer key() { return RANDOM.nextInt(60); }

  static Object step(NavigableMap<Integer, Integer> map) {
    Integer key = key();
    return switch (RANDOM.nextInt(22)) {
      case 0 -> map.remove(key);
      case 1 -> map.lowerEntry(key);
      case 2 -> map.floorKey(key);
      case 3 -> map.ceilingEntry(key);
      case 4 -> map.higherKey(key);
      case 5 -> key < 30 ? map.pollFirstEntry() : map.pollLastEntry();
      case 6 -> key < 30 ? map.firstKey() : map.lastKey();
      case 7 -> map.size();
      case 8 -> map.keySet().removeIf(each -> each % 17 == key);
      case 9 -> map.navigableKeySet().ceiling(key);
      case 10 -> new ArrayList<>(map.descendingKeySet());
      case 11 -> new ArrayList<>(map.values());
      case 12 -> map.get(key);
      case 13 -> map.merge(key, 1, Integer::sum);
      default -> map.put(key, key / 2);
    };
  }

  static void sets() {
    TreeSet<String> set = new TreeSet<>(List.of("pear", "fig", "apple", "kiwi", "lime"));
    print("search", set.first(), set.last(), set.floor("g"), set.higher("pear"), set.lower("fig"),
        set.headSet("kiwi"), set.tailSet("kiwi"), set.subSet("b", "l"), set.descendingSet(),
        set.descendingIterator().next(), set.comparator(), set.reversed().first());
    SortedSet<String> head = set.headSet("g");
    print("range", head.add("date"), set.toString(), set.clone(), head.removeLast(),
        set.pollFirst(), set.getFirst());
    show("outside", () -> head.add("z"));
    show("wider", () -> head.headSet("z"));
    show("backwards", () -> set.subSet("z", "a"));
    head.clear();
    show("empty", () -> head.first());
    show("null", () -> set.add(null));
    show("null bound", () -> set.headSet(null));
    show("incomparable", () -> new TreeSet<Object>().add(new Object()));
    TreeSet<String> byLength =
        new TreeSet<>(Comparator.nullsFirst(Comparator.comparing(String::length)));
    print("by length", byLength.addAll(Arrays.asList("ccc", "a", null, "b")),
        new TreeSet<>(byLength), byLength.contains("z"),
        byLength.descendingSet().comparator().compare("a", "bb"), set.equals(Set.of(1, 2, 3)));
    show("snapshot", () -> new TreeMap<>(Map.of(1, 2)).firstEntry().setValue(3));
  }

  public static void main(String[] arguments) {
    for (TreeMap<Integer, Integer> map :
        List.of(new TreeMap<Integer, Integer>(), new TreeMap<Integer, Integer>((a, b) -> b - a))) {
      for (int count = steps(arguments, 900); count > 0; count--) {
        try {
          NavigableMap<Integer, Integer> view = map;
          for (int depth = RANDOM.nextInt(-2, 4); depth > 0; depth--) {
            view = narrowed(view);
          }
          mix(step(view));
        } catch (IllegalArgumentException | NoSuchElementException refused) {
          mix(refused.getMessage());
        }
        mixInOrder(map.keySet());
      }
      printDigest("ranges " + new TreeMap<>(map));
    }
    TreeSet<Integer> large = new TreeSet<>();
    for (int count = 0, steps = steps(arguments, 3000); count < steps; count++) {
      int item = RANDOM.nextInt(steps / 4);
      mix(RANDOM.nextInt(steps) > count ? large.add(item) : large.remove(item));
    }
    mixInOrder(large);
    printDigest("grown and shrunk to " + large.size());
    sets();
  }
}
