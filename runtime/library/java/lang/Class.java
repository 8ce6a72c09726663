package java.lang;

import java.io.Serializable;
import sde.internal.Types;

/** Names, casts and subtyping. There is no reflection on members. */
public final class Class<T> implements Serializable {
  private static final int INTERFACE = 0x200;
  private static final int SYNTHETIC = 0x1000;
  private static final int ANNOTATION = 0x2000;
  private static final int ENUM = 0x4000;

  /** Set by the machine, which makes every instance. */
  int type;

  private Class() {}

  @SuppressWarnings("unchecked")
  static <T> Class<T> primitive(char descriptor) {
    return (Class<T>) Types.mirror(Types.primitive(descriptor));
  }

  public String getName() {
    ClassFacts facts = ClassFacts.of(type);
    if (facts.name == null) {
      facts.name = Types.name(type);
    }
    return facts.name;
  }

  public String getTypeName() {
    return isArray() ? getComponentType().getTypeName() + "[]" : getName();
  }

  public String getSimpleName() {
    ClassFacts facts = ClassFacts.of(type);
    if (facts.simpleName == null) {
      facts.simpleName = findSimpleName();
    }
    return facts.simpleName;
  }

  private String findSimpleName() {
    if (isArray()) {
      return getComponentType().getSimpleName() + "[]";
    }
    String inner = Types.innerName(type);
    if (inner != null) {
      return inner;
    }
    String name = getName();
    return name.substring(name.lastIndexOf('.') + 1);
  }

  /** Goes by javac's names, in which a digit follows the $ of a local or anonymous class. */
  public String getCanonicalName() {
    if (isArray()) {
      String element = getComponentType().getCanonicalName();
      return element == null ? null : element + "[]";
    }
    String name = getName();
    String inner = Types.innerName(type);
    if (inner == null) {
      return name;
    }
    for (int at = name.indexOf('$'); at >= 0; at = name.indexOf('$', at + 1)) {
      if (at + 1 < name.length() && Character.isDigit(name.charAt(at + 1))) {
        return null;
      }
    }
    return name.substring(0, name.length() - inner.length()).replace('$', '.') + inner;
  }

  public String getPackageName() {
    if (isArray()) {
      return getComponentType().getPackageName();
    }
    String name = getName();
    return isPrimitive() ? "java.lang" : name.substring(0, Math.max(name.lastIndexOf('.'), 0));
  }

  @Override
  public String toString() {
    return (isInterface() ? "interface " : isPrimitive() ? "" : "class ") + getName();
  }

  public int getModifiers() {
    return Types.modifiers(type);
  }

  public boolean isInterface() {
    return (getModifiers() & INTERFACE) != 0;
  }

  public boolean isAnnotation() {
    return (getModifiers() & ANNOTATION) != 0;
  }

  public boolean isSynthetic() {
    return (getModifiers() & SYNTHETIC) != 0;
  }

  public boolean isArray() {
    return Types.component(type) != 0;
  }

  public boolean isPrimitive() {
    return Types.isPrimitive(type);
  }

  public boolean isEnum() {
    return (getModifiers() & ENUM) != 0 && (Object) getSuperclass() == Enum.class;
  }

  public boolean isRecord() {
    return (Object) getSuperclass() == Record.class;
  }

  public boolean isAnonymousClass() {
    return "".equals(Types.innerName(type));
  }

  public boolean isMemberClass() {
    String inner = Types.innerName(type);
    return inner != null && getName().endsWith("$" + inner);
  }

  public boolean isLocalClass() {
    return Types.innerName(type) != null && !isAnonymousClass() && !isMemberClass();
  }

  public boolean isInstance(Object object) {
    return object != null && Types.isSubtype(Types.of(object), type);
  }

  public boolean isAssignableFrom(Class<?> other) {
    return other.type == type || !other.isPrimitive() && Types.isSubtype(other.type, type);
  }

  @SuppressWarnings("unchecked")
  public T cast(Object object) {
    if (object != null && !isInstance(object)) {
      throw new ClassCastException(
          "Cannot cast " + object.getClass().getName() + " to " + getName());
    }
    return (T) object;
  }

  @SuppressWarnings("unchecked")
  public <U> Class<? extends U> asSubclass(Class<U> base) {
    if (!base.isAssignableFrom(this)) {
      throw new ClassCastException(toString());
    }
    return (Class<? extends U>) this;
  }

  @SuppressWarnings("unchecked")
  public Class<? super T> getSuperclass() {
    int base = isInterface() || isPrimitive() ? 0 : Types.superclass(type);
    return base == 0 ? null : (Class<? super T>) Types.mirror(base);
  }

  public Class<?> getComponentType() {
    int element = Types.component(type);
    return element == 0 ? null : Types.mirror(element);
  }

  public Class<?> componentType() {
    return getComponentType();
  }

  @SuppressWarnings("unchecked")
  public T[] getEnumConstants() {
    Object[] constants = ClassFacts.of(type).constants();
    return constants == null ? null : (T[]) constants.clone();
  }

  public boolean desiredAssertionStatus() {
    return false;
  }
}
