package java.lang;

public final class Void {
  public static final Class<Void> TYPE = Class.primitive('V');

  private Void() {}
}
