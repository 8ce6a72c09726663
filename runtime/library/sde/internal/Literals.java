package sde.internal;

/** The interned strings. They are never freed. */
public final class Literals {
  private static String[] table;
  private static int count;

  private Literals() {}

  public static synchronized String intern(String text) {
    if (table == null || count >= table.length - table.length / 4) {
      table = grown(table);
    }
    int index = find(table, text);
    if (table[index] == null) {
      table[index] = text;
      count++;
    }
    return table[index];
  }

  private static String[] grown(String[] old) {
    String[] larger = new String[old == null ? 16 : 2 * old.length];
    for (int index = 0; old != null && index < old.length; index++) {
      if (old[index] != null) {
        larger[find(larger, old[index])] = old[index];
      }
    }
    return larger;
  }

  private static int find(String[] strings, String text) {
    int mask = strings.length - 1;
    int scattered = text.hashCode() * 0x9E3779B9;
    int index = (scattered ^ scattered >>> 16) & mask;
    while (strings[index] != null && !strings[index].equals(text)) {
      index = (index + 1) & mask;
    }
    return index;
  }
}
