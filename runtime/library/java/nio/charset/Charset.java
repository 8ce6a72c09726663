package java.nio.charset;

/** Names an encoding for strings and streams. There are only those of StandardCharsets. */
public class Charset implements Comparable<Charset> {
  private final String name;
  private final int coding;

  /** In upper case, each between spaces. */
  private final String aliases;

  Charset(String name, int coding, String aliases) {
    this.name = name;
    this.coding = coding;
    this.aliases = aliases;
  }

  /** For the library alone: the constant of sde.internal.Coding. */
  public static int codingOf(Charset charset) {
    return charset.coding;
  }

  public static Charset defaultCharset() {
    return StandardCharsets.UTF_8;
  }

  public static Charset forName(String name) {
    Charset charset = find(name);
    if (charset == null) {
      throw new UnsupportedCharsetException(name);
    }
    return charset;
  }

  public static boolean isSupported(String name) {
    return find(name) != null;
  }

  private static Charset find(String name) {
    checkName(name);
    String upper = name.toUpperCase();
    Charset[] all = {
        StandardCharsets.UTF_8, StandardCharsets.ISO_8859_1, StandardCharsets.US_ASCII};
    for (Charset charset : all) {
      if (charset.name.equals(upper) || charset.aliases.contains(" " + upper + " ")) {
        return charset;
      }
    }
    return null;
  }

  private static void checkName(String name) {
    if (name == null) {
      throw new IllegalArgumentException("Null charset name");
    }
    boolean legal = !name.isEmpty();
    for (int at = 0; legal && at < name.length(); at++) {
      char unit = name.charAt(at);
      legal = unit < 0x80 && Character.isLetterOrDigit(unit)
          || at > 0 && "-+:_.".indexOf(unit) >= 0;
    }
    if (!legal) {
      throw new IllegalCharsetNameException(name);
    }
  }

  public final String name() {
    return name;
  }

  public String displayName() {
    return name;
  }

  public boolean canEncode() {
    return true;
  }

  public boolean contains(Charset other) {
    return other.coding <= coding;
  }

  @Override
  public final int compareTo(Charset other) {
    return name.compareToIgnoreCase(other.name);
  }

  @Override
  public final boolean equals(Object other) {
    return this == other;
  }

  @Override
  public final int hashCode() {
    return name.hashCode();
  }

  @Override
  public final String toString() {
    return name;
  }
}
