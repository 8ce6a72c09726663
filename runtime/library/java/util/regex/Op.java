package java.util.regex;

/**
 * The instructions of a compiled pattern, with their operands. Jumps are relative to the start of
 * their instruction, so code can be moved when a quantifier turns out to follow it.
 */
final class Op {
  /** character */
  static final int CHAR = 0;

  /** set, least, most, greed: that many code points of one set. */
  static final int REPEAT = 1;

  /** set */
  static final int SET = 2;

  /** jump: goes on, and takes the jump if that fails. */
  static final int SPLIT = 3;

  /** jump */
  static final int JUMP = 4;

  /** register: stores the position. */
  static final int MARK = 5;

  /** group, register: the group spans from the marked position to this one. */
  static final int CAPTURE = 6;

  /** register: resets a loop, which has its count there and its last position in the next. */
  static final int ENTER = 7;

  /** register, least, most, greed, jump: goes on to an ITERATE, or jumps out of the loop. */
  static final int LOOP = 8;

  /** register */
  static final int ITERATE = 9;

  /** kind, longest match, jump: matches the code up to an ACCEPT by itself, then jumps. */
  static final int ISOLATE = 10;

  /** kind, flags */
  static final int ANCHOR = 11;

  /** group, flags */
  static final int BACK_REFERENCE = 12;

  static final int ACCEPT = 13;

  static final int GREEDY = 0, LAZY = 1, POSSESSIVE = 2;

  /** The kinds of ISOLATE. */
  static final int ATOMIC = 0, AHEAD = 1, NOT_AHEAD = 2, BEHIND = 3, NOT_BEHIND = 4;

  static final int UNBOUNDED = Integer.MAX_VALUE;

  private Op() {}
}
