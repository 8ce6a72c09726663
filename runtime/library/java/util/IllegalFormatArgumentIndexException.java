package java.util;

final class IllegalFormatArgumentIndexException extends IllegalFormatException {
  private final int index;

  IllegalFormatArgumentIndexException(int index) { this.index = index; }
  public String getMessage() {
    return index == 0 ? "Illegal format argument index = 0"
                      : "Format argument index: (not representable as int)";
  }
}
