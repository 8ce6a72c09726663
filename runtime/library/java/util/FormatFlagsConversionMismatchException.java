package java.util;

public class FormatFlagsConversionMismatchException extends IllegalFormatException {
  private final String flags;
  private final char conversion;

  public FormatFlagsConversionMismatchException(String flags, char conversion) {
    this.flags = Objects.requireNonNull(flags);
    this.conversion = conversion;
  }

  public String getFlags() { return flags; }
  public char getConversion() { return conversion; }
  public String getMessage() { return "Conversion = " + conversion + ", Flags = " + flags; }
}
