// The algorithms of Collections, and the collections that refuse changes.
import static probe.Probe.*;

import java.util.*;

public class UtilCollections {
  static void algorithms(List<Integer> list) {
    Collections.addAll(list, 4, 8, 1, 8, 5, 9, 2);
    Collections.shuffle(list, new Random(7));
    print("shuffled", list, Collections.min(list),
        Collections.max(list, Collections.reverseOrder()), Collections.frequency(list, 8));
    for (int distance : new int[] {2, -3, 7, 15}) {
      Collections.rotate(list, distance);
      print("rotated", list);
    }
    Collections.reverse(list);
    Collections.swap(list, 0, 3);
    print("turned", list, Collections.replaceAll(list, 8, 7), Collections.disjoint(list, Set.of(8)),
        Collections.disjoint(List.of(7), list));
    Collections.sort(list);
    print("sorted", list, Collections.binarySearch(list, 7), Collections.binarySearch(list, 3),
        Collections.indexOfSubList(list, List.of(7)),
        Collections.lastIndexOfSubList(list, List.of(7)),
        Collections.indexOfSubList(list, List.of(9, 1)));
    Collections.fill(list.subList(4, 7), 0);
    Collections.copy(list, List.of(6, 6));
    print("overwritten", Collections.list(Collections.enumeration(list)));
    attempt("too long", () -> Collections.copy(list, Collections.nCopies(9, 1)));
    show("no least", () -> Collections.min(list.subList(0, 0)));
  }

  static void refusals(Collection<String> items) {
    print("holds", new TreeSet<>(items), items.size(), items.contains("a"), items.toArray().length);
    show("contains null", () -> items.contains(null));
    show("add", () -> items.add("z"));
    show("remove", () -> items.remove("a"));
    show("remove absent", () -> items.remove("z"));
    attempt("clear", () -> items.clear());
    attempt("iterator", () -> {
      Iterator<String> cursor = items.iterator();
      cursor.next();
      cursor.remove();
    });
    if (items instanceof List<String> list) {
      print("list", list, list.hashCode(), list.equals(new ArrayList<>(list)),
          list.lastIndexOf("a"), list.subList(0, list.size() / 2), list instanceof RandomAccess);
      show("get", () -> list.get(5));
      show("set", () -> list.set(0, "z"));
      attempt("sort", () -> list.sort(null));
    }
  }

  static void refusals(Map<String, Integer> map) {
    print("holds", new TreeMap<>(map), map.get("a"), map.getOrDefault("z", 0), map.containsValue(1),
        map.hashCode(), map.equals(new HashMap<>(map)));
    show("get null", () -> map.get(null));
    show("put", () -> map.put("z", 1));
    show("merge", () -> map.merge("a", 1, Integer::sum));
    show("remove", () -> map.remove("a"));
    show("remove a key", () -> map.keySet().remove("a"));
    attempt("clear", () -> map.clear());
  }

  static void locking() throws InterruptedException {
    List<Integer> list = Collections.synchronizedList(new ArrayList<>());
    Map<Integer, Integer> counts = Collections.synchronizedMap(new HashMap<>());
    Runnable work = () -> {
      for (int count = 0; count < 1000; count++) {
        list.add(count % 10);
        counts.merge(count % 10, 1, Integer::sum);
      }
    };
    Thread other = new Thread(work);
    other.start();
    work.run();
    other.join();
    print("locked", list.size(), Collections.frequency(list, 3), counts);
  }

  public static void main(String[] arguments) throws InterruptedException {
    algorithms(new ArrayList<>());
    algorithms(new LinkedList<>());
    List<String> letters = new ArrayList<>(List.of("a", "b", "a"));
    for (Collection<String> items :
        List.of(List.<String>of(), List.of("a"), List.of("a", "b"), List.copyOf(letters),
            Set.of("a", "b", "c"), Set.copyOf(letters), Arrays.asList("a", "b"),
            Collections.unmodifiableList(letters), Collections.unmodifiableCollection(letters),
            Collections.unmodifiableSet(new HashSet<>(letters)), Collections.<String>emptyList(),
            Collections.<String>emptySet(), Collections.singleton("a"),
            Collections.singletonList("a"), Collections.nCopies(3, "a"))) {
      refusals(items);
    }
    Map<String, Integer> map = new HashMap<>(Map.of("a", 1, "b", 2));
    for (Map<String, Integer> each :
        List.of(Map.of("a", 1, "b", 2), Map.copyOf(map), Map.ofEntries(Map.entry("a", 1)),
            Collections.unmodifiableMap(map), Collections.<String, Integer>emptyMap())) {
      refusals(each);
    }
    show("entry", () -> Collections.unmodifiableMap(map).entrySet().iterator().next().setValue(0));
    show("null element", () -> List.of(1, null));
    show("null value", () -> Map.of(1, null));
    show("repeated element", () -> Set.of(1, 2, 1));
    show("repeated key", () -> Map.of(1, 2, 1, 3));
    show("negative count", () -> Collections.nCopies(-1, 0));
    String[] array = {"x", "y"};
    List<String> copied = List.of(array);
    Arrays.asList(array).set(0, "z");
    print("sharing", array, copied, List.of(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11),
        Collections.singletonMap(1, null));
    locking();
  }
}
