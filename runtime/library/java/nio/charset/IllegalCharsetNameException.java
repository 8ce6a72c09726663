package java.nio.charset;

public class IllegalCharsetNameException extends IllegalArgumentException {
  public IllegalCharsetNameException(String name) {
    super(String.valueOf(name));
  }

  public String getCharsetName() {
    return getMessage();
  }
}
