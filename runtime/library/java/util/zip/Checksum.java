package java.util.zip;

public interface Checksum {
  void update(int value);
  void update(byte[] bytes, int from, int count);
  default void update(byte[] bytes) { update(bytes, 0, bytes.length); }
  long getValue();
  void reset();
}
