/** A number and a link. */
final class Node {
  private final int value;
  Node next;

  Node(int value, Node next) {
    this.value = value;
    this.next = next;
  }

  int value() {
    return value;
  }
}
