/**
 * Keeps half the heap live, and makes garbage as fast as it can from the top of a deep stack. It
 * moves references about behind the collector's back, and checks that nothing is lost.
 */
final class Background extends Thread {
  private static final int NODES = 2000;
  private static final int FRAMES = 200;
  private static final int STACK_BYTES = 10 * 1024;
  private static final int ROUNDS_AT_DEPTH = 400;
  private static final int BLOCK_LENGTH = 250;
  private static final int COLLECTIONS_PER_ARRAY = 4;

  private final Table table;
  private final int[][] blocks = new int[128][];
  private int blockCount;
  /** A queue of consecutive numbers. */
  private Node first = new Node(0, null);

  private Node last = first;
  private int tableSum;
  private int random = 1;
  private int collections;
  private int descents;
  private int frames;
  private int faults;
  private volatile boolean isStopped;

  Background(Table table) {
    super(null, null, "background", STACK_BYTES);
    this.table = table;
    for (int count = 1; count < NODES; count++) {
      append();
    }
  }

  /** No other thread may be running, or some garbage would count. */
  static int liveBytes() {
    System.gc();
    return (int) (Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory());
  }

  void fillTo(int bytes) {
    while (liveBytes() < bytes) {
      for (int count = 0; count < 4; count++) {
        renewBlock(blockCount++);
      }
    }
  }

  @Override
  public void run() {
    while (!isStopped) {
      try {
        descend(1);
      } catch (IllegalStateException expected) {
        check(descents % 4 == 0);
      }
    }
  }

  /** Nothing but its frame holds each node. */
  private void descend(int depth) {
    Node own = nodeOf(depth);
    if (depth < FRAMES) {
      descend(depth + 1);
    } else {
      work(depth);
    }
    check(own.value() == depth);
  }

  /** Apart, so that each of the many frames is a slot smaller. */
  private static Node nodeOf(int value) {
    return new Node(value, null);
  }

  private void work(int depth) {
    frames = depth;
    for (int round = 0; round < ROUNDS_AT_DEPTH; round++) {
      append();
      first = first.next;
      stirTable();
      byte[] garbage = new byte[below(200) + 1];
      check(garbage[garbage.length - 1]++ == 0);
      if (round % 100 == 0) {
        renewBlock(below(blockCount));
      }
      if (collections != Board.collections()) {
        afterCollection();
      }
    }
    if (++descents % 4 == 0) {
      throw new IllegalStateException("unwinds every frame");
    }
  }

  private void append() {
    last.next = new Node(last.value() + 1, null);
    last = last.next;
  }

  /** Exchanges two nodes, of which marking may have passed only one, and replaces a third. */
  private void stirTable() {
    int from = oddPlace();
    table.replace(from, table.replace(oddPlace(), table.get(from)));
    int value = below(1000);
    tableSum += value - table.replace(oddPlace(), new Node(value, null)).value();
  }

  private void renewBlock(int index) {
    checkBlock(index);
    blocks[index] = new int[BLOCK_LENGTH];
    for (int at = 0; at < BLOCK_LENGTH; at++) {
      blocks[index][at] = index ^ at;
    }
  }

  private void checkBlock(int index) {
    for (int at = 0; blocks[index] != null && at < BLOCK_LENGTH; at++) {
      check(blocks[index][at] == (index ^ at));
    }
  }

  private void afterCollection() {
    collections = Board.collections();
    table.lookForMove();
    check(listLength() == NODES && table.sum(1) == tableSum);
    if (collections % COLLECTIONS_PER_ARRAY == 0) {
      table.renew();
    }
  }

  private int listLength() {
    int length = 0;
    for (Node node = first; node != null; node = node.next) {
      check(node.value() == first.value() + length++);
    }
    return length;
  }

  private int oddPlace() {
    return below(Table.PLACES) | 1;
  }

  private int below(int bound) {
    random = random * 1103515245 + 12345;
    return (random >>> 12) % bound;
  }

  private void check(boolean holds) {
    faults += holds ? 0 : 1;
  }

  void finish() throws InterruptedException {
    isStopped = true;
    join();
  }

  void report(int sensorSum) {
    check(table.sum(0) == sensorSum && table.sum(1) == tableSum);
    for (int index = 0; index < blockCount; index++) {
      checkBlock(index);
    }
    Main.print("list_nodes", listLength());
    Main.print("stack_frames", frames);
    Main.print("descents", descents);
    Main.print("damaged_data", faults);
  }
}
