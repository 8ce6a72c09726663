package java.util;

@SuppressWarnings("unchecked")
final class NaturalOrder implements Comparator<Object> {
  static final NaturalOrder RISING = new NaturalOrder(false);
  static final NaturalOrder FALLING = new NaturalOrder(true);

  private final boolean falls;

  private NaturalOrder(boolean falls) { this.falls = falls; }
  public int compare(Object a, Object b) {
    return falls ? ((Comparable<Object>) b).compareTo(a) : ((Comparable<Object>) a).compareTo(b);
  }
  public Comparator<Object> reversed() { return falls ? RISING : FALLING; }
}
