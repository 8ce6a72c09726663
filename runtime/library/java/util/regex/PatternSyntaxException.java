package java.util.regex;

public class PatternSyntaxException extends IllegalArgumentException {
  private final String description;
  private final String pattern;
  private final int index;

  public PatternSyntaxException(String description, String pattern, int index) {
    this.description = description;
    this.pattern = pattern;
    this.index = index;
  }

  public String getDescription() {
    return description;
  }

  public String getPattern() {
    return pattern;
  }

  public int getIndex() {
    return index;
  }

  @Override
  public String getMessage() {
    StringBuilder message = new StringBuilder().append(description);
    message.append(index < 0 ? "" : " near index " + index).append('\n').append(pattern);
    if (index >= 0 && pattern != null && index < pattern.length()) {
      message.append('\n');
      for (int at = 0; at < index; at++) {
        message.append(pattern.charAt(at) == '\t' ? '\t' : ' ');
      }
      message.append('^');
    }
    return message.toString();
  }
}
