package java.lang;

import java.io.Serializable;
import sde.internal.Types;
import sde.internal.Vm;

public abstract class Enum<E extends Enum<E>> implements Comparable<E>, Serializable {
  private final String name;
  private final int ordinal;

  protected Enum(String name, int ordinal) {
    this.name = name;
    this.ordinal = ordinal;
  }

  public final String name() {
    return name;
  }

  public final int ordinal() {
    return ordinal;
  }

  @Override
  public String toString() {
    return name;
  }

  @Override
  public final boolean equals(Object other) {
    return this == other;
  }

  @Override
  public final int hashCode() {
    return Vm.identityHash(this);
  }

  @Override
  protected final Object clone() throws CloneNotSupportedException {
    throw new CloneNotSupportedException();
  }

  @Override
  public final int compareTo(E other) {
    int difference = ordinal - ((Enum<E>) other).ordinal;
    if (Types.of(this) != Types.of(other) && getDeclaringClass() != other.getDeclaringClass()) {
      throw new ClassCastException();
    }
    return difference;
  }

  /** A constant with a body is the one instance of a subclass of its enum. */
  @SuppressWarnings("unchecked")
  public final Class<E> getDeclaringClass() {
    Class<?> own = getClass();
    Class<?> base = own.getSuperclass();
    return (Class<E>) (base == Enum.class ? own : base);
  }

  @SuppressWarnings("unchecked")
  public static <T extends Enum<T>> T valueOf(Class<T> type, String name) {
    T[] constants = (T[]) ClassFacts.of(type.type).constants();
    if (constants == null) {
      throw new IllegalArgumentException(type.getName() + " is not an enum class");
    }
    if (name == null) {
      throw new NullPointerException("Name is null");
    }
    for (T constant : constants) {
      if (name.equals(((Enum<T>) constant).name)) {
        return constant;
      }
    }
    throw new IllegalArgumentException("No enum constant " + type.getCanonicalName() + "." + name);
  }
}
