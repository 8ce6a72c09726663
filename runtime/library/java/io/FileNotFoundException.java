package java.io;

/** The library has no files, but programs use this in examples of checked exceptions. */
public class FileNotFoundException extends IOException {
  public FileNotFoundException() {}
  public FileNotFoundException(String message) { super(message); }
}
