// Random operations on every kind of list, and each kind's errors.
import static probe.Probe.*;

import java.util.*;

public class UtilLists {
  static final Random RANDOM = new Random(2);

  /** Has only what AbstractList asks for. */
  static final class Minimal extends AbstractList<Integer> {
    final List<Integer> items = new ArrayList<>();

    public int size() { return items.size(); }
    public Integer get(int index) { return items.get(index); }
    public Integer set(int index, Integer item) { return items.set(index, item); }

    public void add(int index, Integer item) {
      items.add(index, item);
      modCount++;
    }

    public Integer remove(int index) {
      modCount++;
      return items.remove(index);
    }
  }

  static void step(List<Integer> list, int depth) {
    int size = list.size();
    int at = RANDOM.nextInt(size + 1);
    Integer item = RANDOM.nextInt(30);
    switch (size == 0 ? 0 : RANDOM.nextInt(size < 40 ? 0 : 4, 16)) {
      case 0, 1 -> mix(list.add(item));
      case 2 -> list.add(at, item);
      case 3 -> mix(list.addAll(at, Arrays.asList(item, 1, 2, 3).subList(0, item % 5)));
      case 4 -> mix(list.remove(at % size));
      case 5 -> mix(list.remove(item));
      case 6 -> mix(list.set(at % size, item));
      case 7 -> mix(list.indexOf(item) * 99 + list.lastIndexOf(item));
      case 8 -> mix(list.removeIf(each -> each % 29 == item));
      case 9 -> mix(list.removeAll(Set.of(item)));
      case 10 -> list.sort(item < 15 ? null : Comparator.reverseOrder());
      case 11 -> list.replaceAll(each -> (each * 7 + 1) % 30);
      case 12 -> list.subList(at, Math.min(size, at + 2)).clear();
      case 13 -> walk(list.listIterator(at));
      default -> {
        List<Integer> part = list.subList(RANDOM.nextInt(at + 1), at);
        for (int count = depth; count < 2; count++) {
          step(part, depth + 1);
        }
      }
    }
    mix(list);
  }

  static void walk(ListIterator<Integer> cursor) {
    for (int count = 0; count < 5; count++) {
      boolean forward = RANDOM.nextBoolean();
      if (forward ? cursor.hasNext() : cursor.hasPrevious()) {
        mix(forward ? cursor.next() : cursor.previous());
        switch (RANDOM.nextInt(4)) {
          case 0 -> cursor.remove();
          case 1 -> cursor.set(count);
          case 2 -> cursor.add(count);
          default -> mix(cursor.nextIndex() * 99 + cursor.previousIndex());
        }
      }
    }
  }

  static void errors(List<Integer> list) {
    list.addAll(List.of(1, 2, 3));
    for (int index : new int[] {-1, 4}) {
      show("get", () -> list.get(index));
      show("set", () -> list.set(index, 0));
      show("remove", () -> list.remove(index));
      attempt("add", () -> list.add(index, 0));
      show("addAll", () -> list.addAll(index, List.of()));
      show("listIterator", () -> list.listIterator(index));
      show("subList", () -> list.subList(index, 2));
      show("subList", () -> list.subList(0, index));
      show("part get", () -> list.subList(1, 3).get(index));
      attempt("part add", () -> list.subList(1, 3).add(index, 0));
    }
    show("get at the size", () -> list.get(3));
    show("past the end", () -> list.listIterator(3).next());
    show("before the start", () -> list.listIterator().previous());
    attempt("remove first", () -> list.iterator().remove());
    attempt("set first", () -> list.listIterator().set(0));
    attempt("add in a loop", () -> {
      for (Integer item : list) {
        list.add(item);
      }
    });
    attempt("remove the last but one in a loop", () -> {
      int seen = 0;
      for (Integer item : list) {
        if (++seen == 3) {
          list.remove(item);
        }
      }
    });
    attempt("add in forEach", () -> list.forEach(list::add));
    List<Integer> stale = list.subList(0, 1);
    list.add(null);
    show("stale part", () -> stale.size());
    print("arrays", list.toArray(), list.toArray(new Integer[0]),
        list.toArray(new Number[] {0, 0, 0, 0, 0, 0, 0}), list.toArray(Integer[] ::new));
    print("nulls", list.contains(null), list.indexOf(null), list.equals(new LinkedList<>(list)),
        list.hashCode(), list.retainAll(Arrays.asList(1, null)), list);
  }

  static void ends(List<String> list) {
    show("getFirst", () -> list.getFirst());
    show("removeLast", () -> list.removeLast());
    list.addFirst("b");
    list.addLast("c");
    list.addFirst("a");
    print("ends", list.getFirst(), list.getLast(), list.reversed().toString(),
        list.reversed().get(0), list.removeFirst(), list.removeLast(), list);
  }

  public static void main(String[] arguments) {
    for (List<Integer> list : List.<List<Integer>>of(
             new ArrayList<>(), new LinkedList<>(), new Minimal(), new Stack<>())) {
      for (int count = steps(arguments, 400); count > 0; count--) {
        step(list, 0);
      }
      printDigest(list.getClass().getName() + " " + list);
    }
    errors(new ArrayList<>());
    errors(new LinkedList<>());
    ends(new ArrayList<>());
    ends(new LinkedList<>());
    show("capacity", () -> new ArrayList<>(-1));
    ArrayList<Object> list = new ArrayList<>(Arrays.asList(new String[] {"a"}));
    list.add(1);
    list.addAll(list);
    list.trimToSize();
    list.ensureCapacity(40);
    Object copy = list.clone();
    list.add(list);
    print("copies", list.toString(), copy, new LinkedList<>(List.of(1, 2)).clone());
    show("wrong array", () -> new ArrayList<>(List.of(1)).toArray(new String[1]));
  }
}
