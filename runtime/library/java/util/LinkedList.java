package java.util;

import java.io.Serializable;
import sde.internal.Vm;

@SuppressWarnings("unchecked")
public class LinkedList<E>
    extends AbstractSequentialList<E> implements List<E>, Deque<E>, Cloneable, Serializable {
  private static final class Link<E> {
    E item;
    Link<E> previous = this;
    Link<E> next = this;
  }

  /** The links form a ring through this one, whose item stays null. */
  private Link<E> ends = new Link<>();
  private int size;

  public LinkedList() {}
  public LinkedList(Collection<? extends E> items) { addAll(items); }
  public int size() { return size; }
  public boolean isEmpty() { return size == 0; }

  private boolean insertBefore(Link<E> next, E item) {
    Link<E> link = new Link<>();
    Link<E> previous = next.previous;
    link.item = item;
    link.previous = previous;
    link.next = next;
    previous.next = link;
    next.previous = link;
    size++;
    modCount++;
    return true;
  }

  private E unlink(Link<E> link) {
    if (size == 0) {
      throw new NoSuchElementException();
    }
    link.previous.next = link.next;
    link.next.previous = link.previous;
    size--;
    modCount++;
    return link.item;
  }

  private Link<E> linkAfter(int position) {
    Link<E> link = ends;
    if (Lists.checkPosition(position, size) < size >> 1) {
      for (; position >= 0; position--) {
        link = link.next;
      }
    } else {
      for (int left = size - position; left > 0; left--) {
        link = link.previous;
      }
    }
    return link;
  }

  private Link<E> linkAt(int index) {
    if (index == size) {
      throw Lists.outside(index, size);
    }
    return linkAfter(index);
  }

  public E get(int index) { return linkAt(index).item; }

  public E set(int index, E item) {
    Link<E> link = linkAt(index);
    E old = link.item;
    link.item = item;
    return old;
  }

  public void add(int index, E item) { insertBefore(linkAfter(index), item); }
  public E remove(int index) { return unlink(linkAt(index)); }
  public boolean add(E item) { return insertBefore(ends, item); }
  public boolean addAll(Collection<? extends E> items) { return addAll(size, items); }
  public void addFirst(E item) { insertBefore(ends.next, item); }
  public void addLast(E item) { insertBefore(ends, item); }
  public boolean offer(E item) { return add(item); }
  public boolean offerFirst(E item) { return insertBefore(ends.next, item); }
  public boolean offerLast(E item) { return insertBefore(ends, item); }
  public void push(E item) { addFirst(item); }
  public E removeFirst() { return unlink(ends.next); }
  public E removeLast() { return unlink(ends.previous); }
  public E remove() { return removeFirst(); }
  public E pop() { return removeFirst(); }
  public E poll() { return size == 0 ? null : unlink(ends.next); }
  public E pollFirst() { return size == 0 ? null : unlink(ends.next); }
  public E pollLast() { return size == 0 ? null : unlink(ends.previous); }
  public E peek() { return ends.next.item; }
  public E peekFirst() { return ends.next.item; }
  public E peekLast() { return ends.previous.item; }
  public E getFirst() { return itemOf(ends.next); }
  public E getLast() { return itemOf(ends.previous); }
  public E element() { return getFirst(); }

  private E itemOf(Link<E> link) {
    if (link == ends) {
      throw new NoSuchElementException();
    }
    return link.item;
  }

  public boolean removeFirstOccurrence(Object item) { return remove(item); }
  public boolean removeLastOccurrence(Object item) {
    return removeNext(descendingIterator(), item);
  }

  public void clear() {
    ends.next = ends;
    ends.previous = ends;
    size = 0;
    modCount++;
  }

  public Object clone() {
    LinkedList<E> copy = (LinkedList<E>) Vm.copyOf(this);
    copy.ends = new Link<>();
    copy.size = 0;
    for (E item : this) {
      copy.insertBefore(copy.ends, item);
    }
    return copy;
  }

  public Iterator<E> descendingIterator() { return new BackwardIterator<>(listIterator(size)); }
  public ListIterator<E> listIterator(int index) { return new Cursor(index); }

  private final class Cursor implements ListIterator<E> {
    private Link<E> next;
    private Link<E> current;
    private int position;
    private int expectedChanges = modCount;

    Cursor(int position) {
      next = linkAfter(position);
      this.position = position;
    }

    public boolean hasNext() { return position < size; }
    public boolean hasPrevious() { return position > 0; }
    public int nextIndex() { return position; }
    public int previousIndex() { return position - 1; }

    public E next() {
      Link<E> link = next;
      if (modCount != expectedChanges || link == ends) {
        checkUnchanged();
        throw new NoSuchElementException();
      }
      current = link;
      next = link.next;
      position++;
      return link.item;
    }

    public E previous() {
      checkUnchanged();
      E item = itemOf(next.previous);
      next = next.previous;
      current = next;
      position--;
      return item;
    }

    public void remove() {
      checkCurrent();
      if (current == next) {
        next = next.next;
      } else {
        position--;
      }
      unlink(current);
      current = null;
      expectedChanges = modCount;
    }

    public void set(E item) {
      checkCurrent();
      current.item = item;
    }

    public void add(E item) {
      checkUnchanged();
      insertBefore(next, item);
      position++;
      current = null;
      expectedChanges = modCount;
    }

    private void checkCurrent() {
      checkUnchanged();
      if (current == null) {
        throw new IllegalStateException();
      }
    }

    private void checkUnchanged() {
      if (modCount != expectedChanges) {
        throw new ConcurrentModificationException();
      }
    }
  }
}
