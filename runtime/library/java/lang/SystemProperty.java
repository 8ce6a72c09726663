package java.lang;

/** The properties that were set or cleared, in a list. The standard ones take no memory. */
final class SystemProperty {
  private static SystemProperty first;

  private final SystemProperty next = first;
  private final String name;

  /** Null once it is cleared. */
  private String value;

  private SystemProperty(String name) {
    this.name = name;
  }

  static String get(String name) {
    SystemProperty property = find(name);
    return property == null ? standard(name) : property.value;
  }

  /** Returns the value that it had. */
  static synchronized String set(String name, String value) {
    String old = get(name);
    SystemProperty property = find(name);
    if (property != null) {
      property.value = value;
    } else {
      property = new SystemProperty(name);
      property.value = value;
      first = property;
    }
    return old;
  }

  private static SystemProperty find(String name) {
    if (name == null) {
      throw new NullPointerException("key can't be null");
    }
    if (name.isEmpty()) {
      throw new IllegalArgumentException("key can't be empty");
    }
    SystemProperty property = first;
    while (property != null && !property.name.equals(name)) {
      property = property.next;
    }
    return property;
  }

  private static String standard(String name) {
    return switch (name) {
      case "line.separator" -> "\n";
      case "file.separator" -> "/";
      case "path.separator" -> ":";
      case "file.encoding", "native.encoding", "stdout.encoding", "stderr.encoding" -> "UTF-8";
      case "java.version", "java.specification.version", "java.vm.specification.version" -> "17";
      case "java.class.version" -> "61.0";
      case "java.vendor", "java.vm.vendor" -> "SDE";
      case "java.vm.name" -> "sdevm";
      default -> null;
    };
  }
}
