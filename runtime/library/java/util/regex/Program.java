package java.util.regex;

import java.util.Arrays;
import java.util.HashMap;

/** A compiled pattern. Only the compiler changes it. */
final class Program {
  int[] code = new int[16];
  int length;
  CharSet[] sets = new CharSet[4];
  private int setCount;

  /** With group 0, the whole match. */
  int groups = 1;

  int registers;

  /** Null if no group has a name. */
  HashMap<String, Integer> names;

  void append(int... words) {
    insert(length, words);
  }

  void insert(int at, int... words) {
    if (length + words.length > code.length) {
      code = Arrays.copyOf(code, 2 * length + words.length);
    }
    System.arraycopy(code, at, code, at + words.length, length - at);
    System.arraycopy(words, 0, code, at, words.length);
    length += words.length;
  }

  void appendSet(CharSet set) {
    if (setCount == sets.length) {
      sets = Arrays.copyOf(sets, 2 * setCount);
    }
    sets[setCount] = set;
    append(Op.SET, setCount++);
  }

  /** Makes the code from {@code start} on one of two choices, and returns its jump to the end. */
  int endAlternative(int start) {
    insert(start, Op.SPLIT, length - start + 4);
    append(Op.JUMP, 0);
    return length - 2;
  }

  void land(int jump) {
    code[jump + 1] = length - jump;
  }

  void isolate(int start, int kind, int longest) {
    append(Op.ACCEPT);
    insert(start, Op.ISOLATE, kind, longest, length - start + 4);
  }

  /** Applies a quantifier to the code from {@code start} on. */
  void repeat(int start, int least, int most, int greed) {
    if (length == start + 2 && code[start] == Op.CHAR) {
      length = start;
      appendSet(CharSet.range(code[start + 1], code[start + 1], 0));
    }
    if (length == start + 2 && code[start] == Op.SET) {
      code[start] = Op.REPEAT;
      append(least, most, greed);
      return;
    }
    int counter = registers;
    registers += 2;
    int span = length - start + 10;
    insert(start, Op.ENTER, counter,
        Op.LOOP, counter, least, most, greed, span,
        Op.ITERATE, counter);
    append(Op.JUMP, 2 - span);
    if (greed == Op.POSSESSIVE) {
      isolate(start, Op.ATOMIC, 0);
    }
  }

  /** The code points with which a match can start, or null if that is not plain to see. */
  CharSet firstSet() {
    int at = 0;
    while (code[at] == Op.MARK) {
      at += 2;
    }
    if (code[at] == Op.CHAR) {
      return CharSet.range(code[at + 1], code[at + 1], 0);
    }
    boolean consumes = code[at] == Op.SET || code[at] == Op.REPEAT && code[at + 2] > 0;
    return consumes ? sets[code[at + 1]] : null;
  }
}
