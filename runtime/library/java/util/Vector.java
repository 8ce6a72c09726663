package java.util;

import java.io.Serializable;
import sde.internal.Vm;

/** The base of Stack: an ArrayList behind a lock, with the older names and messages. */
public class Vector<E>
    extends AbstractList<E> implements List<E>, RandomAccess, Cloneable, Serializable {
  private ArrayList<E> items;

  public Vector() { items = new ArrayList<>(); }
  public Vector(int capacity) { items = new ArrayList<>(capacity); }
  public Vector(Collection<? extends E> others) { items = new ArrayList<>(others); }
  public int size() { return items.size(); }
  public boolean isEmpty() { return items.isEmpty(); }

  private int checked(int index) {
    if (index < 0 || index >= items.size()) {
      throw new ArrayIndexOutOfBoundsException(index);
    }
    return index;
  }

  public synchronized E get(int index) { return items.get(checked(index)); }
  public synchronized E set(int index, E item) { return items.set(checked(index), item); }

  public synchronized boolean add(E item) {
    modCount++;
    return items.add(item);
  }

  public synchronized void add(int index, E item) {
    if (index < 0 || index > size()) {
      throw new ArrayIndexOutOfBoundsException(index + " > " + size());
    }
    modCount++;
    items.add(index, item);
  }

  public synchronized boolean addAll(Collection<? extends E> others) {
    modCount++;
    return items.addAll(others);
  }

  public synchronized E remove(int index) {
    modCount++;
    return items.remove(checked(index));
  }

  public synchronized boolean remove(Object item) {
    modCount++;
    return items.remove(item);
  }

  protected synchronized void removeRange(int from, int to) {
    modCount++;
    items.removeRange(from, to);
  }

  public synchronized void clear() { removeRange(0, size()); }
  public synchronized boolean contains(Object item) { return items.contains(item); }
  public synchronized int indexOf(Object item) { return items.indexOf(item); }
  public synchronized int lastIndexOf(Object item) { return items.lastIndexOf(item); }
  public synchronized Object[] toArray() { return items.toArray(); }
  public synchronized String toString() { return super.toString(); }
  public synchronized E firstElement() { return items.getFirst(); }
  public synchronized E lastElement() { return items.getLast(); }
  public E elementAt(int index) { return get(index); }
  public void setElementAt(E item, int index) { set(index, item); }
  public void addElement(E item) { add(item); }
  public void insertElementAt(E item, int index) { add(index, item); }
  public boolean removeElement(Object item) { return remove(item); }
  public void removeElementAt(int index) { remove(index); }
  public void removeAllElements() { clear(); }
  public Enumeration<E> elements() { return Collections.enumeration(this); }

  @SuppressWarnings("unchecked")
  public synchronized Object clone() {
    Vector<E> copy = (Vector<E>) Vm.copyOf(this);
    copy.items = new ArrayList<>(items);
    return copy;
  }
}
