package java.lang;

import sde.internal.Types;

/** What was lately asked of a few classes, as a Class has no room for it. Null is unknown. */
final class ClassFacts {
  private static final int SLOT_BITS = 4;

  private static ClassFacts[] recent;

  private final int type;
  String name;
  String simpleName;
  private Object[] constants;

  private ClassFacts(int type) {
    this.type = type;
  }

  /** Threads that race here only lose facts, which they work out again. */
  static ClassFacts of(int type) {
    if (recent == null) {
      recent = new ClassFacts[1 << SLOT_BITS];
    }
    int slot = type * 0x9E3779B9 >>> -SLOT_BITS;
    ClassFacts facts = recent[slot];
    if (facts == null || facts.type != type) {
      facts = new ClassFacts(type);
      recent[slot] = facts;
    }
    return facts;
  }

  /** Shared, so nothing may change it. Null if the class is not an enum. */
  Object[] constants() {
    if (constants == null && Types.mirror(type).isEnum()) {
      constants = Types.enumConstants(type);
    }
    return constants;
  }
}
