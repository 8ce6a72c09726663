package java.util;

/**
 * The balancing of a red-black tree, whatever its order. No red branch has a red child, and every
 * path down from a branch meets as many black ones. Mirror cases are one case, with a side.
 */
class Tree<K, V> {
  static class Branch<K, V> extends Mapping<K, V> {
    Branch<K, V> left;
    Branch<K, V> right;
    Branch<K, V> parent;
    boolean red;

    final Branch<K, V> outermost(boolean leftwards) {
      Branch<K, V> branch = this;
      for (Branch<K, V> below = this; below != null; below = leftwards ? below.left : below.right) {
        branch = below;
      }
      return branch;
    }

    /** The next branch in order on that side, or null. */
    final Branch<K, V> neighbour(boolean leftwards) {
      Branch<K, V> below = leftwards ? left : right;
      if (below != null) {
        return below.outermost(!leftwards);
      }
      Branch<K, V> above = parent;
      for (below = this; above != null && below == (leftwards ? above.left : above.right);
          above = above.parent) {
        below = above;
      }
      return above;
    }
  }

  Branch<K, V> root;

  /** Makes a branch, or null, the child of a parent, or the root if there is no parent. */
  final void hang(Branch<K, V> child, Branch<K, V> parent, boolean onLeft) {
    if (parent == null) {
      root = child;
    } else if (onLeft) {
      parent.left = child;
    } else {
      parent.right = child;
    }
    if (child != null) {
      child.parent = parent;
    }
  }

  private void substitute(Branch<K, V> old, Branch<K, V> replacement) {
    hang(replacement, old.parent, old.parent != null && old.parent.left == old);
  }

  /** Rotates a branch into its parent's place. */
  private void lift(Branch<K, V> branch) {
    Branch<K, V> parent = branch.parent;
    boolean wasLeft = parent.left == branch;
    substitute(parent, branch);
    hang(wasLeft ? branch.right : branch.left, parent, wasLeft);
    hang(parent, branch, !wasLeft);
  }

  /** Restores the rules after a leaf was hung. */
  final void rebalance(Branch<K, V> branch) {
    branch.red = true;
    for (Branch<K, V> parent; (parent = branch.parent) != null && parent.red;) {
      Branch<K, V> top = parent.parent;
      boolean onLeft = top.left == parent;
      Branch<K, V> uncle = onLeft ? top.right : top.left;
      top.red = true;
      if (uncle == null || !uncle.red) {
        if (onLeft != (parent.left == branch)) {
          lift(branch);
          parent = branch;
        }
        lift(parent);
        parent.red = false;
        break;
      }
      parent.red = false;
      uncle.red = false;
      branch = top;
    }
    root.red = false;
  }

  /** Other branches keep their keys and values, so that entries and iterators stay valid. */
  final void detach(Branch<K, V> branch) {
    Branch<K, V> spliced =
        branch.left != null && branch.right != null ? branch.right.outermost(true) : branch;
    Branch<K, V> child = spliced.left != null ? spliced.left : spliced.right;
    Branch<K, V> parent = spliced.parent;
    boolean onLeft = parent != null && parent.left == spliced;
    boolean lostBlack = !spliced.red;
    hang(child, parent, onLeft);
    if (spliced != branch) {
      substitute(branch, spliced);
      hang(branch.left, spliced, true);
      hang(branch.right, spliced, false);
      spliced.red = branch.red;
    }
    if (child != null) {
      child.red = false;
    } else if (lostBlack) {
      makeUpForBlack(parent == branch ? spliced : parent, onLeft);
    }
  }

  /** The paths down one side of the parent have one black branch too few. */
  private void makeUpForBlack(Branch<K, V> parent, boolean onLeft) {
    while (parent != null) {
      Branch<K, V> sibling = onLeft ? parent.right : parent.left;
      Branch<K, V> near = onLeft ? sibling.left : sibling.right;
      Branch<K, V> far = onLeft ? sibling.right : sibling.left;
      if (sibling.red) {
        liftAndSwapColours(sibling);
      } else if (far != null && far.red) {
        liftAndSwapColours(sibling);
        far.red = false;
        return;
      } else if (near != null && near.red) {
        liftAndSwapColours(near);
      } else {
        sibling.red = true;
        if (parent.red) {
          parent.red = false;
          return;
        }
        onLeft = parent.parent != null && parent.parent.left == parent;
        parent = parent.parent;
      }
    }
  }

  private void liftAndSwapColours(Branch<K, V> branch) {
    boolean red = branch.red;
    branch.red = branch.parent.red;
    branch.parent.red = red;
    lift(branch);
  }
}
