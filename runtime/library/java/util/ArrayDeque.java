package java.util;

import java.io.Serializable;
import java.util.function.Predicate;
import sde.internal.Vm;

/** A ring from head up to tail. Every other slot is null, and at least one is free. */
@SuppressWarnings("unchecked")
public class ArrayDeque<E>
    extends AbstractCollection<E> implements Deque<E>, Cloneable, Serializable {
  private Object[] ring;
  private int head;
  private int tail;

  public ArrayDeque() { this(16); }
  public ArrayDeque(int capacity) { ring = new Object[capacity < 1 ? 1 : capacity + 1]; }

  public ArrayDeque(Collection<? extends E> items) {
    this(items.size());
    for (E item : items) {
      addLast(item);
    }
  }

  public int size() {
    int size = tail - head;
    return size < 0 ? size + ring.length : size;
  }

  public boolean isEmpty() { return head == tail; }

  public void addFirst(E item) {
    if (item == null) {
      throw new NullPointerException();
    }
    int at = (head == 0 ? ring.length : head) - 1;
    if (at == tail) {
      grow();
      at = ring.length - 1;
    }
    ring[at] = item;
    head = at;
  }

  public void addLast(E item) {
    if (item == null) {
      throw new NullPointerException();
    }
    int next = tail + 1;
    if (next == ring.length) {
      next = 0;
    }
    if (next == head) {
      grow();
      next = tail + 1;
    }
    ring[tail] = item;
    tail = next;
  }

  private void grow() {
    unroll(ring.length + (ring.length < 64 ? ring.length + 2 : ring.length >> 1));
  }

  /** Moves the elements to the start of a new ring. */
  private void unroll(int capacity) {
    int size = size();
    ring = inOrder(capacity);
    head = 0;
    tail = size;
  }

  private Object[] inOrder(int capacity) {
    Object[] items = new Object[capacity];
    int first = (head <= tail ? tail : ring.length) - head;
    System.arraycopy(ring, head, items, 0, first);
    System.arraycopy(ring, 0, items, first, head <= tail ? 0 : tail);
    return items;
  }

  public E pollFirst() {
    Object[] ring = this.ring;
    int at = head;
    Object item = ring[at];
    if (item != null) {
      ring[at++] = null;
      head = at == ring.length ? 0 : at;
    }
    return (E) item;
  }

  public E pollLast() {
    Object[] ring = this.ring;
    int at = (tail == 0 ? ring.length : tail) - 1;
    Object item = ring[at];
    if (item != null) {
      ring[at] = null;
      tail = at;
    }
    return (E) item;
  }

  public E peekFirst() { return (E) ring[head]; }
  public E peekLast() { return (E) ring[(tail == 0 ? ring.length : tail) - 1]; }
  public E removeFirst() { return head == tail ? missing() : pollFirst(); }
  public E removeLast() { return head == tail ? missing() : pollLast(); }
  public E getFirst() { return head == tail ? missing() : peekFirst(); }
  public E getLast() { return head == tail ? missing() : peekLast(); }
  private E missing() { throw new NoSuchElementException(); }
  public E poll() { return pollFirst(); }
  public E peek() { return peekFirst(); }
  public E remove() { return removeFirst(); }
  public E element() { return getFirst(); }
  public E pop() { return removeFirst(); }
  public void push(E item) { addFirst(item); }

  public boolean add(E item) {
    addLast(item);
    return true;
  }

  public boolean offer(E item) {
    addLast(item);
    return true;
  }

  public boolean offerFirst(E item) {
    addFirst(item);
    return true;
  }

  public boolean offerLast(E item) { return offer(item); }

  public boolean addAll(Collection<? extends E> items) {
    Object[] added = items.toArray();
    for (Object item : added) {
      addLast((E) item);
    }
    return added.length > 0;
  }

  public boolean remove(Object item) { return removeFirstOccurrence(item); }
  public boolean removeFirstOccurrence(Object item) { return removeNext(iterator(), item); }
  public boolean removeLastOccurrence(Object item) {
    return removeNext(descendingIterator(), item);
  }
  public boolean removeIf(Predicate<? super E> test) { return sweep(Objects.requireNonNull(test)); }
  boolean removeWhere(Collection<?> others, boolean among) {
    return sweep(item -> others.contains(item) == among);
  }

  private boolean sweep(Predicate<? super E> test) {
    int size = size();
    Object[] items = inOrder(size + 1);
    int[] doomed = Sweep.mark(items, size, test);
    if (size != size()) {
      throw new ConcurrentModificationException();
    }
    if (doomed != null) {
      ring = items;
      head = 0;
      tail = Sweep.compact(items, size, doomed);
      Arrays.fill(items, tail, size, null);
    }
    return doomed != null;
  }

  public void clear() {
    Arrays.fill(ring, head, head <= tail ? tail : ring.length, null);
    Arrays.fill(ring, 0, head <= tail ? 0 : tail, null);
    head = 0;
    tail = 0;
  }

  public Object[] toArray() { return inOrder(size()); }
  public <T> T[] toArray(T[] array) { return Lists.export(toArray(), size(), array); }

  public ArrayDeque<E> clone() {
    ArrayDeque<E> copy = (ArrayDeque<E>) Vm.copyOf(this);
    copy.ring = Lists.copy(ring);
    return copy;
  }

  public Iterator<E> iterator() { return new Cursor(head, 1); }
  public Iterator<E> descendingIterator() { return new Cursor(wrapped(tail - 1), -1); }
  private int wrapped(int at) { return at < 0 ? ring.length - 1 : at == ring.length ? 0 : at; }

  /** Closes the gap from the nearer end, and returns the step that those elements took. */
  private int removeAt(int at) {
    int before = at < head ? at - head + ring.length : at - head;
    int after = size() - 1 - before;
    int step = before < after ? 1 : -1;
    for (int left = before < after ? before : after; left > 0; left--) {
      int from = wrapped(at - step);
      ring[at] = ring[from];
      at = from;
    }
    ring[at] = null;
    if (step > 0) {
      head = wrapped(at + 1);
    } else {
      tail = at;
    }
    return step;
  }

  /** Like the JDK's, it notices a change only if that takes away an element that it expects. */
  private final class Cursor implements Iterator<E> {
    private final Object[] walked = ring;
    private final int step;
    private int position;
    private int left = size();
    private int current = -1;

    Cursor(int position, int step) {
      this.position = position;
      this.step = step;
    }

    public boolean hasNext() { return left > 0; }

    public E next() {
      if (left == 0) {
        throw new NoSuchElementException();
      }
      Object item = walked[position];
      if (item == null || walked != ring) {
        throw new ConcurrentModificationException();
      }
      current = position;
      position = wrapped(position + step);
      left--;
      return (E) item;
    }

    public void remove() {
      if (current < 0) {
        throw new IllegalStateException();
      }
      if (walked != ring || walked[current] == null) {
        throw new ConcurrentModificationException();
      }
      if (removeAt(current) != step) {
        position = current;
      }
      current = -1;
    }
  }
}
