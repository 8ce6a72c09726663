// What every map must do, its views, access order, and the maps and sets of enums.
import static probe.Probe.*;

import java.util.*;

public class UtilMaps {
  enum Colour {
    RED,
    GREEN {
      public String toString() {
        return "green";
      }
    },
    BLUE,
    BLACK
  }

  /** Has only what AbstractMap asks for, so it runs Map's default methods. */
  static final class Minimal extends AbstractMap<String, Integer> {
    final Map<String, Integer> map = new TreeMap<>();

    public Set<Entry<String, Integer>> entrySet() { return map.entrySet(); }
    public Integer put(String key, Integer value) { return map.put(key, value); }
  }

  /** Its methods are named like ones that the library keeps to itself, and override nothing. */
  static final class Namesake extends HashMap<String, Integer> {
    public boolean dropKey(Object key) { throw new AssertionError(); }
    public Integer store(Object key, Object value, boolean replaces) { throw new AssertionError(); }
    public Iterator<Object> iterateParts(int part) { throw new AssertionError(); }
  }

  static void contract(Map<String, Integer> map) {
    print("put", map.put("one", 1), map.put("two", 2), map.put("one", 11), map.put("none", null),
        map.putIfAbsent("two", 0), map.toString());
    print("read", map.get("one"), map.getOrDefault("none", 5), map.getOrDefault("six", 6),
        map.containsKey("none"), map.containsValue(null), map.containsValue(3), map.hashCode());
    print("replace", map.replace("six", 6), map.replace("one", 1), map.replace("two", 3, 4),
        map.replace("two", 2, 22), map.remove("one", 2), map.remove("six", null), map.toString());
    print("compute", map.computeIfAbsent("none", key -> null),
        map.computeIfPresent("none", (key, old) -> 1), map.containsKey("none"),
        map.compute("none", (key, old) -> null), map.merge("two", 1, Integer::sum),
        map.merge("ten", 10, Integer::sum), map.computeIfAbsent("four", String::length),
        map.merge("one", 1, (a, b) -> null), map.toString());
    map.replaceAll((key, value) -> value * 2);
    map.forEach((key, value) -> System.out.print(key + value));
    Map.Entry<String, Integer> ten = Map.entry("ten", 20);
    print("views", map.keySet(), map.values(), map.entrySet(), map.entrySet().contains(ten),
        map.entrySet().contains("ten"), map.equals(new HashMap<>(map)), map.equals(Map.of()),
        map.keySet().equals(Set.of("two", "ten", "four")));
    print("through views", map.entrySet().remove(Map.entry("ten", 1)), map.entrySet().remove(ten),
        map.values().remove(8), map.entrySet().iterator().next().setValue(0),
        map.keySet().remove("zero"), map.toString());
    show("add a key", () -> map.keySet().add("x"));
    show("merge null", () -> map.merge("x", null, Integer::sum));
    show("null key", () -> map.get(null));
    show("put in computeIfAbsent", () -> map.computeIfAbsent("a", key -> map.put("b", 1)));
    attempt("put in a loop", () -> {
      for (String key : map.keySet()) {
        map.put(key + key, 0);
      }
    });
    attempt("remove in forEach", () -> map.forEach((key, value) -> map.remove(key)));
    attempt("remove unseen", () -> map.values().iterator().remove());
    map.keySet().clear();
    show("past the end", () -> map.entrySet().iterator().next());
  }

  static void accessOrder(int steps) {
    LinkedHashMap<Integer, Integer> cache = new LinkedHashMap<>(4, 0.75f, true) {
      protected boolean removeEldestEntry(Map.Entry<Integer, Integer> eldest) {
        return size() > 20;
      }
    };
    Random random = new Random(5);
    for (int count = 0; count < steps; count++) {
      Integer key = random.nextInt(40);
      Integer value = count % 4;
      mix(switch (random.nextInt(11)) {
        case 0, 1 -> cache.put(key, value);
        case 2 -> cache.get(key);
        case 3 -> cache.remove(key);
        case 4 -> cache.merge(key, value, Math::max);
        case 5 -> cache.computeIfAbsent(key, unused -> value);
        case 6 -> cache.putIfAbsent(key, value);
        case 7 -> cache.replace(key, value);
        case 8 -> cache.containsKey(key);
        case 9 -> cache.entrySet().contains(Map.entry(key, value));
        default -> cache.getOrDefault(key, 0);
      });
      mixInOrder(cache.keySet());
    }
    printDigest("cache " + cache + cache.clone());
    print("ends", cache.firstEntry(), cache.pollLastEntry(), cache.pollFirstEntry(),
        cache.putFirst(99, 1), cache.putLast(98, 1), cache);
    LinkedHashSet<String> set = new LinkedHashSet<>(List.of("z", "a", "m", "a"));
    set.addFirst("m");
    print("set", set.add("z"), set.toString(), set.getLast(), set.removeFirst(), set.clone(),
        set.removeAll(List.of("a")), set);
  }

  static void enums() {
    EnumMap<Colour, String> map = new EnumMap<>(Colour.class);
    print("map", map.put(Colour.BLUE, "b"), map.put(Colour.GREEN, null),
        map.merge(Colour.BLUE, "c", String::concat), map.containsKey(Colour.GREEN), map.get("BLUE"),
        map.clone(), new EnumMap<>(map).remove(Colour.BLUE), map.keySet(), map.values(),
        map.size());
    show("null", () -> map.put(null, ""));
    EnumSet<Colour> set = EnumSet.of(Colour.BLACK, Colour.GREEN);
    print("sets", set.toString(), EnumSet.complementOf(set), EnumSet.allOf(Colour.class),
        EnumSet.range(Colour.GREEN, Colour.BLUE), EnumSet.copyOf(List.of(Colour.RED)),
        set.contains(null), set.removeIf(Colour.GREEN::equals), set.equals(Set.of(Colour.BLACK)));
    show("range", () -> EnumSet.range(Colour.BLUE, Colour.RED));
  }

  public static void main(String[] arguments) {
    contract(new HashMap<>());
    contract(new LinkedHashMap<>());
    contract(new TreeMap<>());
    contract(new Minimal());
    contract(new Namesake());
    contract(Collections.synchronizedMap(new HashMap<>()));
    accessOrder(steps(arguments, 1500));
    enums();
    show("capacity", () -> new HashMap<>(-1));
    show("load", () -> new HashSet<>(1, Float.NaN));
    Map<Object, Object> self = new HashMap<>();
    self.put(null, self);
    List<Map.Entry<String, Integer>> entries =
        new ArrayList<>(List.of(new AbstractMap.SimpleEntry<>("b", 1), Map.entry("a", 2)));
    entries.sort(Map.Entry.comparingByKey());
    print("entries", self, entries,
        Collections.max(entries, Map.Entry.comparingByValue(Comparator.reverseOrder())));
    show("fixed entry", () -> entries.get(0).setValue(0));
  }
}
