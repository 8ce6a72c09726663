// Class, Enum and Object.
import static probe.Probe.*;

import java.io.Serializable;

public class LangClasses {
  interface Shape {}
  record Point(int x) implements Shape {}
  enum Colour { RED, GREEN { @Override public String toString() { return "green"; } } }

  static class Sheep implements Cloneable {
    class Lamb {}
    int[] wool = {1};
    long age = 3;
    Sheep twin() throws CloneNotSupportedException { return (Sheep) clone(); }
    @Override public int hashCode() { return 0xBAA; }
  }

  static class Goat {
    Object twin() throws CloneNotSupportedException { return clone(); }
  }

  @SuppressWarnings({"unchecked", "rawtypes"})
  public static void main(String[] arguments) throws Exception {
    class Local { class Member {} }
    Class<?>[] classes = {Object.class, String.class, Serializable.class, int.class, long.class,
        void.class, int[].class, String[][].class, Object[].class, Shape.class, Point.class,
        Colour.class, Colour.GREEN.getClass(), Sheep.Lamb.class, Local.class, Local.Member.class,
        Local[].class, new Shape() {}.getClass(), Thread.State.class};
    for (Class<?> c : classes) {
      print(c.toString(), c.getName(), c.getSimpleName(), c.getCanonicalName(), c.getTypeName(),
          c.getPackageName(), c.getSuperclass(), c.getComponentType(), c.getEnumConstants());
      print("is", c.isArray(), c.isInterface(), c.isPrimitive(), c.isEnum(), c.isRecord(),
          c.isAnonymousClass(), c.isLocalClass(), c.isMemberClass(), c.isInstance(new Point(1)),
          c.isInstance(null), c.getModifiers());
      StringBuilder subtypes = new StringBuilder();
      for (Class<?> other : classes) {
        subtypes.append(c.isAssignableFrom(other) ? 1 : 0);
      }
      print("subtypes", subtypes);
    }
    for (Call cast : new Call[] {() -> Shape.class.cast("s"), () -> int.class.cast(1),
             () -> String.class.asSubclass(Shape.class), () -> Shape.class.cast(null)}) {
      try {
        print("cast", cast.run());
      } catch (ClassCastException refused) {
        print("refused", refused.getMessage());
      }
    }
    print("enum", Colour.valueOf("GREEN"), Colour.GREEN.name(), Colour.GREEN.getDeclaringClass(),
        Colour.RED.compareTo(Colour.GREEN), Colour.RED.hashCode() == Colour.RED.hashCode());
    show("no constant", () -> Colour.valueOf("green"));
    show("no name", () -> Colour.valueOf(null));
    show("no enum", () -> Enum.valueOf((Class) String.class, "x"));
    show("another enum", () -> ((Comparable) Colour.RED).compareTo(Thread.State.NEW));
    Sheep sheep = new Sheep();
    print("clone", sheep, sheep.twin().wool == sheep.wool,
        sheep.twin().age, sheep.equals(sheep.twin()));
    show("not cloneable", () -> new Goat().twin());
  }
}
