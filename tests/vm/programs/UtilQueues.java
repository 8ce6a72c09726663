// Deques, priority queues and stacks under random operations, and their errors.
import static probe.Probe.*;

import java.util.*;

public class UtilQueues {
  static final Random RANDOM = new Random(3);

  static void removeSome(Iterator<Integer> items, int residue) {
    while (items.hasNext()) {
      Integer item = items.next();
      mix(item);
      if (item % 23 == residue) {
        items.remove();
      }
    }
  }

  static void step(Deque<Integer> deque, boolean filling) {
    Integer item = RANDOM.nextInt(100);
    switch (RANDOM.nextInt(filling ? 0 : 4, 15)) {
      case 0, 1 -> deque.addFirst(item);
      case 2, 3, 4 -> mix(deque.offer(item));
      case 5 -> deque.push(item);
      case 6 -> mix(deque.poll());
      case 7 -> mix(deque.pollLast());
      case 8 -> mix(deque.removeFirstOccurrence(item));
      case 9 -> mix(deque.removeLastOccurrence(item));
      case 10 -> removeSome(deque.iterator(), item);
      case 11 -> removeSome(deque.descendingIterator(), item);
      case 12 -> mix(deque.removeIf(each -> each % 19 == item));
      case 13 -> mix(Arrays.hashCode(deque.toArray()));
      default -> mix(deque.contains(item));
    }
    mix(deque.size());
    mix(deque.peekFirst());
    mix(deque.peekLast());
  }

  static void step(PriorityQueue<Integer> queue) {
    Integer item = RANDOM.nextInt(120);
    switch (RANDOM.nextInt(queue.size() < 60 ? 0 : 3, 9)) {
      case 0, 1, 2, 3 -> queue.add(item);
      case 4 -> mix(queue.poll());
      case 5 -> mix(queue.remove(item));
      case 6 -> removeSome(queue.iterator(), item % 40);
      case 7 -> mix(queue.removeIf(each -> each % 31 == item));
      default -> mix(queue.peek());
    }
    mixInOrder(queue);
  }

  static void errors(Queue<Object> queue) {
    queue.clear();
    show("remove", () -> queue.remove());
    show("element", () -> queue.element());
    show("next", () -> queue.iterator().next());
    attempt("remove unseen", () -> queue.iterator().remove());
    print("empty", queue.poll(), queue.peek(), queue.contains(null), queue.remove(null), queue);
    queue.addAll(List.of(3, 1, 2));
    attempt("drain in a loop", () -> {
      for (Object item : queue) {
        queue.clear();
      }
    });
    show("null", () -> queue.offer(null));
    show("incomparable", () -> queue.add(new int[0]));
  }

  public static void main(String[] arguments) {
    int steps = steps(arguments, 1500);
    for (Deque<Integer> deque :
        List.<Deque<Integer>>of(new ArrayDeque<>(), new ArrayDeque<>(0), new LinkedList<>())) {
      for (int count = 0; count < steps; count++) {
        step(deque, count % 750 < 300);
      }
      printDigest("deque " + deque);
    }
    for (PriorityQueue<Integer> queue : List.of(new PriorityQueue<Integer>(),
             new PriorityQueue<Integer>(1, (a, b) -> b / 8 - a / 8))) {
      for (int count = 0; count < steps; count++) {
        step(queue);
      }
      printDigest("heap " + queue + new PriorityQueue<>(queue).poll());
    }
    print("heapified", new PriorityQueue<>(List.of(9, 4, 7, 1, 8, 2, 2)),
        new PriorityQueue<>(new TreeSet<>(List.of(1, 2, 3)).descendingSet()),
        new PriorityQueue<>(List.of()).peek());
    errors(new ArrayDeque<>());
    errors(new LinkedList<>());
    errors(new PriorityQueue<>());
    show("capacity", () -> new PriorityQueue<>(0));
    ArrayDeque<String> deque = new ArrayDeque<>(List.of("a", "b"));
    print("clone", deque.clone().pop(), deque.getLast(), deque.toArray(new String[3]));
    Stack<String> stack = new Stack<>();
    show("pop", () -> stack.pop());
    show("peek", () -> stack.peek());
    print("stack", stack.empty(), stack.push("a"), stack.push("b"), stack.search("a"),
        stack.search("z"), stack.toString(), stack.firstElement(), stack.pop(), stack.peek());
    show("past the top", () -> stack.get(1));
  }
}
