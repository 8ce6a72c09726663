package java.util;

import java.io.Serializable;
import java.util.function.Predicate;

/** A binary heap. Ties and the order of iteration fall as they do in the JDK's. */
@SuppressWarnings("unchecked")
public class PriorityQueue<E> extends AbstractQueue<E> implements Serializable {
  private static final int FIRST_CAPACITY = 11;

  private final Comparator<? super E> order;
  private E[] heap;
  private int size;
  private int changes;

  public PriorityQueue() { this(FIRST_CAPACITY, null); }
  public PriorityQueue(int capacity) { this(capacity, null); }
  public PriorityQueue(Comparator<? super E> order) { this(FIRST_CAPACITY, order); }
  public PriorityQueue(PriorityQueue<? extends E> items) { this((Collection<? extends E>) items);
  }
  public PriorityQueue(SortedSet<? extends E> items) { this((Collection<? extends E>) items);
  }

  public PriorityQueue(int capacity, Comparator<? super E> order) {
    if (capacity < 1) {
      throw new IllegalArgumentException();
    }
    heap = (E[]) new Object[capacity];
    this.order = order;
  }

  public PriorityQueue(Collection<? extends E> items) {
    order = (Comparator<? super E>) orderOf(items);
    for (Object item : heap = (E[]) items.toArray()) {
      Objects.requireNonNull(item);
    }
    size = heap.length;
    heap = (E[]) Lists.resized(heap, size, size + 1);
    heapify();
  }

  private static Comparator<?> orderOf(Collection<?> items) {
    if (items instanceof SortedSet<?> set) {
      return set.comparator();
    }
    return items instanceof PriorityQueue<?> queue ? queue.comparator() : null;
  }

  public Comparator<? super E> comparator() { return order; }
  public int size() { return size; }
  public boolean isEmpty() { return size == 0; }
  public E peek() { return heap[0]; }
  public boolean add(E item) { return offer(item); }

  public boolean offer(E item) {
    if (item == null) {
      throw new NullPointerException();
    }
    if (size == heap.length) {
      heap = (E[]) Lists.resized(heap, size, size + (size >> 1) + 8);
    }
    changes++;
    rise(size, item);
    size++;
    return true;
  }

  public E poll() {
    E[] heap = this.heap;
    E least = heap[0];
    if (least != null) {
      changes++;
      E last = heap[--size];
      heap[size] = null;
      if (size > 0) {
        sink(0, last);
      }
    }
    return least;
  }

  private int rise(int hole, E item) {
    E[] heap = this.heap;
    Comparator<? super E> order = this.order;
    Comparable<E> natural = order == null ? (Comparable<E>) item : null;
    while (hole > 0) {
      int up = (hole - 1) >> 1;
      E parent = heap[up];
      if ((order == null ? natural.compareTo(parent) : order.compare(item, parent)) >= 0) {
        break;
      }
      heap[hole] = parent;
      hole = up;
    }
    heap[hole] = item;
    return hole;
  }

  private int sink(int hole, E item) {
    E[] heap = this.heap;
    Comparator<? super E> order = this.order;
    Comparable<E> natural = order == null ? (Comparable<E>) item : null;
    int last = size - 1;
    for (int parents = size >> 1; hole < parents;) {
      int down = hole + hole + 1;
      E child = heap[down];
      if (down < last) {
        E other = heap[down + 1];
        if ((order == null ? ((Comparable<E>) child).compareTo(other) : order.compare(child, other))
            > 0) {
          child = other;
          down++;
        }
      }
      if ((order == null ? natural.compareTo(child) : order.compare(item, child)) <= 0) {
        break;
      }
      heap[hole] = child;
      hole = down;
    }
    heap[hole] = item;
    return hole;
  }

  private void heapify() {
    for (int at = (size >> 1) - 1; at >= 0; at--) {
      sink(at, heap[at]);
    }
  }

  /** The last element fills the gap. It is returned if it rose above the gap; else null. */
  private E removeAt(int at) {
    changes++;
    E last = heap[--size];
    heap[size] = null;
    return at < size && sink(at, last) == at && rise(at, last) < at ? last : null;
  }

  public boolean contains(Object item) { return Lists.indexOf(heap, 0, size, item) >= 0; }

  public boolean remove(Object item) {
    int at = Lists.indexOf(heap, 0, size, item);
    if (at >= 0) {
      removeAt(at);
    }
    return at >= 0;
  }

  public boolean removeIf(Predicate<? super E> test) { return sweep(Objects.requireNonNull(test)); }
  boolean removeWhere(Collection<?> others, boolean among) {
    return sweep(item -> others.contains(item) == among);
  }

  private boolean sweep(Predicate<? super E> test) {
    int expected = ++changes;
    int[] doomed = Sweep.mark(heap, size, test);
    checkUnchanged(expected);
    if (doomed != null) {
      truncate(Sweep.compact(heap, size, doomed));
      heapify();
    }
    return doomed != null;
  }

  public void clear() { truncate(0); }

  private void truncate(int count) {
    Arrays.fill(heap, count, size, null);
    size = count;
    changes++;
  }

  private void checkUnchanged(int expected) {
    if (changes != expected) {
      throw new ConcurrentModificationException();
    }
  }

  public Object[] toArray() { return Lists.resized(heap, size, size); }
  public <T> T[] toArray(T[] array) { return Lists.export(heap, size, array); }
  public Iterator<E> iterator() { return new Cursor(); }

  private final class Cursor implements Iterator<E> {
    private int position;
    private int expectedChanges = changes;
    private E current;
    private boolean pastEnd;

    /** Elements that a removal lifted behind the position. They are visited at the end. */
    private LinkedList<E> missed;

    public boolean hasNext() { return position < size || missed != null && !missed.isEmpty(); }

    public E next() {
      checkUnchanged(expectedChanges);
      if (!hasNext()) {
        throw new NoSuchElementException();
      }
      pastEnd = position >= size;
      current = pastEnd ? missed.poll() : heap[position++];
      return current;
    }

    public void remove() {
      checkUnchanged(expectedChanges);
      if (current == null) {
        throw new IllegalStateException();
      }
      int at = pastEnd ? 0 : position - 1;
      while (heap[at] != current) {
        at++;
      }
      E lifted = removeAt(at);
      if (!pastEnd && lifted == null) {
        position--;
      } else if (!pastEnd) {
        if (missed == null) {
          missed = new LinkedList<>();
        }
        missed.add(lifted);
      }
      current = null;
      expectedChanges = changes;
    }
  }
}
