package java.util;

public final class StringJoiner {
  private final String delimiter;
  private final String prefix;
  private final String suffix;
  private String ifEmpty;

  /** The elements and their delimiters; null until there is one. */
  private StringBuilder body;

  public StringJoiner(CharSequence delimiter) { this(delimiter, "", ""); }

  public StringJoiner(CharSequence delimiter, CharSequence prefix, CharSequence suffix) {
    this.prefix = text(prefix, "prefix");
    this.delimiter = text(delimiter, "delimiter");
    this.suffix = text(suffix, "suffix");
  }

  private static String text(CharSequence text, String role) {
    if (text == null) {
      throw new NullPointerException("The " + role + " must not be null");
    }
    return text.toString();
  }

  public StringJoiner setEmptyValue(CharSequence text) {
    ifEmpty = text(text, "empty value");
    return this;
  }

  public StringJoiner add(CharSequence element) {
    String text = String.valueOf(element);
    if (body == null) {
      body = new StringBuilder(text);
    } else {
      body.append(delimiter).append(text);
    }
    return this;
  }

  public StringJoiner merge(StringJoiner other) {
    return other.body == null ? this : add(other.body);
  }

  public int length() {
    if (body == null && ifEmpty != null) {
      return ifEmpty.length();
    }
    return prefix.length() + (body == null ? 0 : body.length()) + suffix.length();
  }

  public String toString() {
    if (body == null) {
      return ifEmpty != null ? ifEmpty : prefix.concat(suffix);
    }
    return prefix.concat(body.toString()).concat(suffix);
  }
}
