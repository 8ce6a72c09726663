package java.util;

public class IllegalFormatConversionException extends IllegalFormatException {
  private final char conversion;
  private final Class<?> type;

  public IllegalFormatConversionException(char conversion, Class<?> type) {
    this.conversion = conversion;
    this.type = Objects.requireNonNull(type);
  }

  public char getConversion() { return conversion; }
  public Class<?> getArgumentClass() { return type; }
  public String getMessage() { return conversion + " != " + type.getName(); }
}
