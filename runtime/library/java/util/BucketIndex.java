package java.util;

import sde.internal.Types;

/**
 * A search tree over one long chain of a HashMap, so that colliding keys cost logarithmic time if
 * their hashes differ or they are Comparable. It also orders the chain as the JDK's comes to be: a
 * new node follows its parent in the tree, and the root's node moves to the front.
 */
@SuppressWarnings("unchecked")
final class BucketIndex<K, V> extends Tree<K, HashMap.Node<K, V>> {
  /** Its value is a node of the chain, and the slots are linked in the chain's order. */
  private final class Slot extends Branch<K, HashMap.Node<K, V>> {
    Slot before;
    Slot after;
  }

  private Slot front;

  /** Leaves the chain alone until all that can fail is done. */
  BucketIndex(HashMap.Node<K, V> chain) {
    Slot last = null;
    for (HashMap.Node<K, V> node = chain; node != null; node = node.next) {
      Slot slot = slotFor(node);
      slot.before = last;
      if (last == null) {
        front = slot;
      } else {
        last.after = slot;
      }
      last = slot;
      rebalance(slot);
    }
    bringRootToFront();
  }

  HashMap.Node<K, V> chain() { return front == null ? null : front.value; }

  HashMap.Node<K, V> find(int hash, Object key) {
    Branch<K, HashMap.Node<K, V>> slot = search(root, hash, key);
    return slot == null ? null : slot.value;
  }

  /** Returns the new front of the chain. */
  HashMap.Node<K, V> add(HashMap.Node<K, V> node) {
    Slot slot = slotFor(node);
    Slot parent = (Slot) slot.parent;
    join(slot, parent.after);
    join(parent, slot);
    rebalance(slot);
    bringRootToFront();
    return front.value;
  }

  /** False if what remains is too little to be worth an index. */
  boolean remove(HashMap.Node<K, V> node, boolean mayReorder) {
    Slot slot = (Slot) search(root, node.hash, node.key);
    // A key that changed while in the map may be out of the tree's reach.
    if (slot == null || slot.value != node) {
      for (slot = front; slot.value != node;) {
        slot = slot.after;
      }
    }
    join(slot.before, slot.after);
    boolean small = root.right == null || root.left == null || root.left.left == null;
    if (front == null || mayReorder && small) {
      return false;
    }
    detach(slot);
    if (mayReorder) {
      bringRootToFront();
    }
    return true;
  }

  private Branch<K, HashMap.Node<K, V>> search(
      Branch<K, HashMap.Node<K, V>> slot, int hash, Object key) {
    while (slot != null) {
      int side = Integer.compare(hash, slot.value.hash);
      if (side == 0) {
        if (key == slot.key || key != null && key.equals(slot.key)) {
          return slot;
        }
        side = compareAlike(key, slot.key);
      }
      Branch<K, HashMap.Node<K, V>> found = side == 0 ? search(slot.right, hash, key) : null;
      if (found != null) {
        return found;
      }
      slot = side > 0 ? slot.right : slot.left;
    }
    return null;
  }

  /** Hangs a new slot in the tree, which is then to be rebalanced. */
  private Slot slotFor(HashMap.Node<K, V> node) {
    Slot slot = new Slot();
    slot.key = node.key;
    slot.value = node;
    Branch<K, HashMap.Node<K, V>> parent = null;
    int side = 0;
    for (Branch<K, HashMap.Node<K, V>> at = root; at != null; at = side < 0 ? at.left : at.right) {
      parent = at;
      side = Integer.compare(node.hash, at.value.hash);
      if (side == 0) {
        side = compareAlike(node.key, at.key);
      }
      // Keeping each class together keeps its own order intact.
      if (side == 0) {
        side = className(node.key).compareTo(className(at.key));
      }
    }
    hang(slot, parent, side < 0);
    return slot;
  }

  private static String className(Object key) {
    return key == null ? "" : key.getClass().getName();
  }

  /** 0 where two keys have no order. */
  private static int compareAlike(Object a, Object b) {
    try {
      return a instanceof Comparable && b != null && Types.of(a) == Types.of(b)
          ? ((Comparable<Object>) a).compareTo(b)
          : 0;
    } catch (ClassCastException comparesWithAnotherClass) {
      return 0;
    }
  }

  private void bringRootToFront() {
    Slot top = (Slot) root;
    if (top != front) {
      join(top.before, top.after);
      join(top, front);
      join(null, top);
    }
  }

  /** Makes two slots, and their nodes, neighbours. Null stands for an end of the chain. */
  private void join(Slot first, Slot second) {
    if (first == null) {
      front = second;
    } else {
      first.after = second;
      first.value.next = second == null ? null : second.value;
    }
    if (second != null) {
      second.before = first;
    }
  }
}
