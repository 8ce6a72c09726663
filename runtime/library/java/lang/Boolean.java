package java.lang;

import java.io.Serializable;

public final class Boolean implements Serializable, Comparable<Boolean> {
  public static final Boolean TRUE = new Boolean(true);
  public static final Boolean FALSE = new Boolean(false);
  public static final Class<Boolean> TYPE = Class.primitive('Z');

  private final boolean value;

  public Boolean(boolean value) {
    this.value = value;
  }

  public Boolean(String text) {
    value = parseBoolean(text);
  }

  public static Boolean valueOf(boolean value) {
    return value ? TRUE : FALSE;
  }

  public static Boolean valueOf(String text) {
    return valueOf(parseBoolean(text));
  }

  public static boolean parseBoolean(String text) {
    return "true".equalsIgnoreCase(text);
  }

  public static boolean getBoolean(String property) {
    return property != null && !property.isEmpty() && parseBoolean(System.getProperty(property));
  }

  public boolean booleanValue() {
    return value;
  }

  @Override
  public int hashCode() {
    return hashCode(value);
  }

  public static int hashCode(boolean value) {
    return value ? 1231 : 1237;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Boolean && value == ((Boolean) other).value;
  }

  @Override
  public int compareTo(Boolean other) {
    return compare(value, other.value);
  }

  public static int compare(boolean x, boolean y) {
    return (x ? 1 : 0) - (y ? 1 : 0);
  }

  @Override
  public String toString() {
    return String.valueOf(value);
  }

  public static String toString(boolean value) {
    return String.valueOf(value);
  }

  public static boolean logicalAnd(boolean x, boolean y) {
    return x & y;
  }

  public static boolean logicalOr(boolean x, boolean y) {
    return x | y;
  }

  public static boolean logicalXor(boolean x, boolean y) {
    return x ^ y;
  }
}
