/**
 * A 32 KB array of references, none of them null. Every eighth element is a place, with a node of
 * its own. The sensor writes the even places, and the background thread the odd ones.
 */
final class Table {
  static final int PLACES = 1024;
  private static final int SPACING = 8;

  /** Made just before the array. Compaction keeps their order, so when it moves the array does. */
  private int[] marker = new int[1];

  private Node[] nodes = new Node[PLACES * SPACING];
  private Node[] successor;
  private int address = Board.addressOf(marker);
  private int moves;

  Table() {
    Node shared = new Node(0, null);
    for (int index = 0; index < nodes.length; index++) {
      nodes[index] = index % SPACING == 0 ? new Node(0, null) : shared;
    }
  }

  Node get(int place) {
    return nodes[place * SPACING];
  }

  Node replace(int place, Node node) {
    Node old = get(place);
    nodes[place * SPACING] = node;
    if (successor != null) {
      successor[place * SPACING] = node;
    }
    return old;
  }

  int sum(int firstPlace) {
    int sum = 0;
    for (int place = firstPlace; place < PLACES; place += 2) {
      sum += get(place).value();
    }
    return sum;
  }

  /** An old array sinks to where nothing moves it. The sensor may interrupt this at any point. */
  void renew() {
    int[] newMarker = new int[1];
    successor = new Node[nodes.length];
    System.arraycopy(nodes, 0, successor, 0, nodes.length);
    nodes = successor;
    successor = null;
    marker = newMarker;
    address = Board.addressOf(marker);
  }

  void lookForMove() {
    int before = address;
    address = Board.addressOf(marker);
    moves += address != before ? 1 : 0;
  }

  void report() {
    Main.print("array_elements", nodes.length);
    Main.print("array_moves", moves);
  }
}
