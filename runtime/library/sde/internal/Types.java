package sde.internal;

/** Classes, methods and names, each known by its offset among the machine's records. 0 is none. */
public final class Types {
  private static final int RUNNING = 1;
  private static final int FAILED = 2;
  private static final int READY = 3;

  private Types() {}

  public static native int of(Object object);

  /** The access flags as Class.getModifiers would give them, with the enum bit. */
  public static native int modifiers(int type);

  public static native boolean isPrimitive(int type);

  /** As in the class file: Object for an interface or an array. */
  public static native int superclass(int type);

  public static native int component(int type);

  public static native boolean isSubtype(int type, int of);

  /** The type of a primitive or void, by its descriptor. */
  public static native int primitive(char descriptor);

  /** As Class.getName. */
  public static String name(int type) {
    return text(nameSymbol(type)).replace('/', '.');
  }

  /** The name in the source of a nested class: empty if it is anonymous, null if not nested. */
  public static String innerName(int type) {
    int symbol = innerNameSymbol(type);
    return symbol == 0 ? null : text(symbol);
  }

  /** The one Class object of a type. */
  public static Class<?> mirror(int type) {
    int cell = mirrorCell(type);
    Object mirror = Vm.root(cell);
    return (Class<?>) (mirror != null ? mirror : Vm.claimRoot(cell, newMirror(type)));
  }

  /** A new array of an enum's constants, or null for any other class. */
  public static Object[] enumConstants(int type) {
    int values = valuesMethod(type);
    if (values == 0) {
      return null;
    }
    initialize(type);
    return (Object[]) Vm.invokeForObject(values);
  }

  /** JVMS 5.5. Holding the lock throughout makes other threads wait, and lends them priority. */
  static void initialize(int type) {
    if (state(type) == READY) {
      return;
    }
    link(type);
    int cell = lockCell(type);
    Object lock = Vm.root(cell);
    synchronized (lock != null ? lock : Vm.claimRoot(cell, new Object())) {
      int state = state(type);
      if (state == FAILED) {
        throw new NoClassDefFoundError("Could not initialize class " + name(type));
      }
      if (state != RUNNING) {
        if (state != READY) {
          runInitializers(type);
        }
        Vm.clearRoot(cell);
      }
    }
  }

  private static void runInitializers(int type) {
    int outcome = FAILED;
    setState(type, RUNNING);
    try {
      for (int index = 0; prerequisite(type, index) != 0; index++) {
        initialize(prerequisite(type, index));
      }
      if (initializer(type) != 0) {
        Vm.invoke(initializer(type), null, null);
      }
      outcome = READY;
    } catch (Error error) {
      throw error;
    } catch (Throwable exception) {
      throw new ExceptionInInitializerError(exception);
    } finally {
      setState(type, outcome);
    }
  }

  private static Object newMirror(int type) {
    Object mirror = Vm.newInstance(classType());
    setMirrored(mirror, type);
    return mirror;
  }

  static String text(int symbol) {
    char[] chars = new char[decode(symbol, null, 0, 0)];
    decode(symbol, chars, 0, 0);
    return new String(chars);
  }

  /** Counts a symbol's characters, and stores them if there is an array. Pass zeros to start. */
  private static native int decode(int symbol, char[] chars, int bytesDone, int charsDone);

  static native int nameSymbol(int type);

  private static native int innerNameSymbol(int type);

  static native int sourceFileSymbol(int type);

  static native boolean isHidden(int type);

  private static native int classType();

  private static native void setMirrored(Object mirror, int type);

  private static native int mirrorCell(int type);

  private static native int lockCell(int type);

  private static native int state(int type);

  private static native void setState(int type, int state);

  private static native void link(int type);

  /** The classes that are initialised before this one, in order, and then 0. */
  private static native int prerequisite(int type, int index);

  private static native int initializer(int type);

  private static native int valuesMethod(int type);
}
