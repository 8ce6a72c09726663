package java.lang;

public interface CharSequence {
  int length();

  char charAt(int index);

  CharSequence subSequence(int from, int to);

  @Override
  String toString();

  default boolean isEmpty() {
    return length() == 0;
  }

  static int compare(CharSequence first, CharSequence second) {
    int common = Math.min(first.length(), second.length());
    for (int index = 0; index < common; index++) {
      int difference = first.charAt(index) - second.charAt(index);
      if (difference != 0) {
        return difference;
      }
    }
    return first.length() - second.length();
  }
}
