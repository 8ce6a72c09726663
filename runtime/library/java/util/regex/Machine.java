package java.util.regex;

import java.util.Arrays;

/**
 * Runs a program by backtracking. Its choices lie in an array, so a long text takes no more frames
 * than a short one. Each entry is three ints: an instruction, a position, and the last position to
 * try there; or a register's complement and the value to put back.
 */
final class Machine {
  static final int ANYWHERE = -1;

  private static final int FAILED = -1;

  /** In place of a last position: the instruction is a lazy REPEAT, with that many more to take. */
  private static final int LAZY = Integer.MIN_VALUE;

  private final int[] code;
  private final CharSet[] sets;

  /** The start and end of each group, and from base on the program's own registers. */
  final int[] registers;

  private final int base;
  private int[] stack = new int[24];
  private int top;

  String text;
  int from, to;

  /** Where \G holds. */
  int previousEnd;

  Machine(Program program) {
    code = program.code;
    sets = program.sets;
    base = 2 * program.groups;
    registers = new int[base + program.registers];
  }

  /** Tries each start up to the last. A set of first code points, if given, rules most out. */
  boolean search(int first, int last, CharSet firstSet, int requiredEnd) {
    Arrays.fill(registers, -1);
    top = 0;
    String chars = text;
    long low = firstSet == null ? -1 : firstSet.low;
    long high = firstSet == null ? -1 : firstSet.high;
    for (int start = first; start <= last; start++) {
      char unit = start < to ? chars.charAt(start) : 0;
      if (unit < 128 ? ((unit < 64 ? low : high) >>> unit & 1) != 0
                     : start == first || !isInPair(start)) {
        int end = run(0, start, requiredEnd);
        if (end != FAILED) {
          registers[0] = start;
          registers[1] = end;
          return true;
        }
      }
    }
    return false;
  }

  private boolean isInPair(int at) {
    return at > 0 && at < to && Character.isSurrogatePair(text.charAt(at - 1), text.charAt(at));
  }

  /** Returns the end of the match, and leaves its choices on the stack; or FAILED, and none. */
  private int run(int pc, int at, int requiredEnd) {
    int[] ops = code;
    int floor = top;
    while (true) {
      switch (ops[pc]) {
        case Op.CHAR:
          at = at < to && text.charAt(at) == ops[pc + 1] ? at + 1 : FAILED;
          pc += 2;
          break;
        case Op.SET:
          at = step(sets[ops[pc + 1]], at);
          pc += 2;
          break;
        case Op.REPEAT:
          at = repeat(pc, at);
          pc += 5;
          break;
        case Op.SPLIT:
          push(pc + ops[pc + 1], at, at);
          pc += 2;
          break;
        case Op.JUMP:
          pc += ops[pc + 1];
          break;
        case Op.MARK:
          store(base + ops[pc + 1], at);
          pc += 2;
          break;
        case Op.CAPTURE:
          store(2 * ops[pc + 1], registers[base + ops[pc + 2]]);
          store(2 * ops[pc + 1] + 1, at);
          pc += 3;
          break;
        case Op.ENTER:
          store(base + ops[pc + 1], 0);
          pc += 2;
          break;
        case Op.LOOP:
          pc = loop(pc, at);
          break;
        case Op.ITERATE:
          store(base + ops[pc + 1], registers[base + ops[pc + 1]] + 1);
          store(base + ops[pc + 1] + 1, at);
          pc += 2;
          break;
        case Op.ISOLATE:
          at = isolate(pc, at);
          pc += ops[pc + 3];
          break;
        case Op.ANCHOR:
          at = isAnchored(ops[pc + 1], ops[pc + 2], at) ? at : FAILED;
          pc += 3;
          break;
        case Op.BACK_REFERENCE:
          at = backReference(ops[pc + 1], ops[pc + 2], at);
          pc += 3;
          break;
        default:
          if (requiredEnd == ANYWHERE || at == requiredEnd) {
            return at;
          }
          at = FAILED;
      }
      while (at == FAILED) {
        if (top == floor) {
          return FAILED;
        }
        top -= 3;
        pc = stack[top];
        at = stack[top + 1];
        int last = stack[top + 2];
        if (pc < 0) {
          registers[~pc] = at;
          at = FAILED;
        } else if (last < 0) {
          at = takeOneMore(pc, at, last - LAZY);
          pc += 5;
        } else if (at > last) {
          stack[top + 1] = at - 1 > last && isInPair(at - 1) ? at - 2 : at - 1;
          top += 3;
        }
      }
    }
  }

  private void push(int pc, int at, int last) {
    int[] entries = top < stack.length ? stack : Arrays.copyOf(stack, 2 * top);
    entries[top] = pc;
    entries[top + 1] = at;
    entries[top + 2] = last;
    top += 3;
    stack = entries;
  }

  private void store(int register, int value) {
    push(~register, registers[register], 0);
    registers[register] = value;
  }

  private int step(CharSet set, int at) {
    if (at >= to) {
      return FAILED;
    }
    int point = text.charAt(at);
    if (point >= Character.MIN_SURROGATE && isInPair(at + 1)) {
      return set.has(text.codePointAt(at)) ? at + 2 : FAILED;
    }
    return set.has(point) ? at + 1 : FAILED;
  }

  private int repeat(int pc, int start) {
    CharSet set = sets[code[pc + 1]];
    int least = start;
    for (int count = code[pc + 2]; count > 0; count--) {
      least = step(set, least);
      if (least == FAILED) {
        return FAILED;
      }
    }
    int more = code[pc + 3] - code[pc + 2];
    if (code[pc + 4] == Op.LAZY) {
      push(pc, least, LAZY + more);
      return least;
    }
    int end = scan(set, least, more);
    if (end > least && code[pc + 4] == Op.GREEDY) {
      push(pc + 5, end - 1 > least && isInPair(end - 1) ? end - 2 : end - 1, least);
    }
    return end;
  }

  /** Passes at most that many code points of a set. */
  private int scan(CharSet set, int at, int most) {
    String chars = text;
    long low = set.low;
    long high = set.high;
    for (int end = to; most > 0 && at < end; most--) {
      char unit = chars.charAt(at);
      if (unit >= 128) {
        int next = step(set, at);
        if (next == FAILED) {
          break;
        }
        at = next;
      } else if (((unit < 64 ? low : high) >>> unit & 1) != 0) {
        at++;
      } else {
        break;
      }
    }
    return at;
  }

  private int takeOneMore(int pc, int at, int more) {
    int next = more == 0 ? FAILED : step(sets[code[pc + 1]], at);
    if (next != FAILED) {
      push(pc, next, LAZY + more - 1);
    }
    return next;
  }

  /** Returns the next instruction. An iteration that matched nothing is the last. */
  private int loop(int pc, int at) {
    int count = registers[base + code[pc + 1]];
    int again = pc + 6;
    int exit = pc + code[pc + 5];
    if (count >= code[pc + 3] || count > 0 && registers[base + code[pc + 1] + 1] == at) {
      return exit;
    }
    if (count < code[pc + 2]) {
      return again;
    }
    boolean lazy = code[pc + 4] == Op.LAZY;
    push(lazy ? again : exit, at, at);
    return lazy ? exit : again;
  }

  private int isolate(int pc, int at) {
    int kind = code[pc + 1];
    int floor = top;
    int end = run(pc + 4, at, kind < Op.BEHIND ? ANYWHERE : at);
    if (kind >= Op.BEHIND) {
      int earliest = Math.max(from, at - code[pc + 2]);
      for (int start = at - 1; end == FAILED && start >= earliest; start--) {
        end = isInPair(start) ? FAILED : run(pc + 4, start, at);
      }
    }
    dropChoices(floor);
    if (kind == Op.ATOMIC) {
      return end;
    }
    return (end != FAILED) == (kind == Op.AHEAD || kind == Op.BEHIND) ? at : FAILED;
  }

  /** Keeps only the entries that restore registers. */
  private void dropChoices(int floor) {
    int end = top;
    top = floor;
    for (int entry = floor; entry < end; entry += 3) {
      if (stack[entry] < 0) {
        push(stack[entry], stack[entry + 1], 0);
      }
    }
  }

  private boolean isAnchored(int kind, int flags, int at) {
    return kind == 'G' ? at == previousEnd : Anchors.holds(kind, flags, text, from, to, at);
  }

  private int backReference(int group, int flags, int at) {
    int start = 2 * group < base ? registers[2 * group] : -1;
    int length = start < 0 ? 0 : registers[2 * group + 1] - start;
    boolean anyCase = (flags & Pattern.CASE_INSENSITIVE) != 0;
    if (start < 0 || length > to - at || !text.regionMatches(anyCase, at, text, start, length)) {
      return FAILED;
    }
    for (int index = 0; anyCase && (flags & Pattern.UNICODE_CASE) == 0 && index < length; index++) {
      char unit = text.charAt(at + index);
      char earlier = text.charAt(start + index);
      if (unit != earlier && (unit | earlier) >= 128) {
        return FAILED;
      }
    }
    return at + length;
  }
}
