/** Loads what most programs use of the library, once for all the inputs of fuzz_class_file. */
public class WarmUp {
  public static void run() {
    Object[] values = {1, 2L, 0.5f, 0.25, 'c', true, "text", new StringBuilder("a").append(1)};
    for (Object value : values) {
      try {
        System.out.println(value + " " + ((String) value).length());
      } catch (ClassCastException thrown) {
        System.out.println(value + " " + thrown);
      }
    }
  }
}
