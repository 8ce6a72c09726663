package java.util;

public class Stack<E> extends Vector<E> {
  public Stack() {}
  public boolean empty() { return isEmpty(); }
  public synchronized E pop() { return remove(top()); }
  public synchronized E peek() { return get(top()); }

  public E push(E item) {
    add(item);
    return item;
  }

  public synchronized int search(Object item) {
    int index = lastIndexOf(item);
    return index < 0 ? -1 : size() - index;
  }

  private int top() {
    int size = size();
    if (size == 0) {
      throw new EmptyStackException();
    }
    return size - 1;
  }
}
