package java.lang;

import java.util.Comparator;

/**
 * Public fields of String and the boxes, which inherit them. Reading a field initialises only the
 * interface that declares it, so those classes need no initialiser, which could fail for good when
 * the heap or the stack is full.
 */
final class LazyFields {
  private LazyFields() {}

  interface OfString {
    Comparator<String> CASE_INSENSITIVE_ORDER = new Casing.Order();
  }

  interface OfByte {
    Class<Byte> TYPE = Class.primitive('B');
  }

  interface OfShort {
    Class<Short> TYPE = Class.primitive('S');
  }

  interface OfCharacter {
    Class<Character> TYPE = Class.primitive('C');
  }

  interface OfInteger {
    Class<Integer> TYPE = Class.primitive('I');
  }

  interface OfLong {
    Class<Long> TYPE = Class.primitive('J');
  }

  interface OfFloat {
    Class<Float> TYPE = Class.primitive('F');
  }

  interface OfDouble {
    Class<Double> TYPE = Class.primitive('D');
  }
}
