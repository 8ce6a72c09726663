// Optionals, the functional interfaces' combinators, StringJoiner and the atomics.
import static probe.Probe.*;

import java.util.*;
import java.util.concurrent.atomic.*;
import java.util.function.*;

public class UtilFunctions {
  static void optionals() {
    for (Optional<String> word : List.of(Optional.of("word"), Optional.<String>ofNullable(null))) {
      print("optional", word, word.isEmpty(), word.orElse("other"), word.orElseGet(() -> "made"),
          word.map(String::length), word.map(unused -> null), word.filter(String::isEmpty),
          word.flatMap(Optional::of), word.or(() -> Optional.of("else")), word.hashCode(),
          word.equals(Optional.of("word")));
      word.ifPresentOrElse(System.out::println, () -> System.out.println("absent"));
      show("get", () -> word.get());
      show("own failure", () -> word.orElseThrow(() -> new Exception("mine")));
    }
    show("of null", () -> Optional.of(null));
    print("primitives", OptionalInt.of(0), OptionalInt.empty(),
        OptionalInt.of(0).equals(OptionalInt.empty()), OptionalLong.of(-1).hashCode(),
        OptionalLong.empty().orElse(3),
        OptionalDouble.of(Double.NaN).equals(OptionalDouble.of(Double.NaN)),
        OptionalDouble.of(1.5).getAsDouble(), OptionalDouble.empty());
    show("getAsInt", () -> OptionalInt.empty().getAsInt());
  }

  static void combinators() {
    Function<Integer, Integer> twice = value -> 2 * value;
    BiFunction<Integer, Integer, Integer> sum = Integer::sum;
    IntUnaryOperator next = value -> value + 1;
    DoubleUnaryOperator root = Math::sqrt;
    print("functions", twice.andThen(value -> value + 1).apply(5),
        twice.compose(String::length).apply("abc"), sum.andThen(twice).apply(1, 2),
        UnaryOperator.identity().apply("same"),
        next.compose(value -> - value).andThen(next).applyAsInt(7),
        root.andThen(root).applyAsDouble(81), LongUnaryOperator.identity().applyAsLong(4));
    Comparator<String> byLength = Comparator.comparing(String::length);
    print("ties", BinaryOperator.minBy(byLength).apply("a", "b"),
        BinaryOperator.maxBy(byLength).apply("a", "b"),
        BinaryOperator.maxBy(byLength).apply("a", "bb"));
    Predicate<String> empty = String::isEmpty;
    IntPredicate even = value -> value % 2 == 0;
    BiPredicate<String, String> starts = String::startsWith;
    print("predicates", Predicate.<String>isEqual(null).or(empty).test(null),
        Predicate.not(empty).and(empty).test("a"), even.negate().or(even).test(1),
        starts.and(String::endsWith).negate().test("aba", "a"));
    Consumer<Object> printer = System.out::println;
    printer.andThen(printer).accept("again");
    show("null", () -> twice.andThen(null));
  }

  static void joiners() {
    StringJoiner joiner = new StringJoiner(", ", "<", ">");
    print("joiner", joiner.toString(), joiner.setEmptyValue("nothing").toString(), joiner.length(),
        joiner.add("").toString(),
        joiner.add(null)
            .merge(new StringJoiner("-").add("a").add("b"))
            .merge(new StringJoiner(""))
            .toString(),
        joiner.merge(joiner).toString(), joiner.length());
  }

  static void atomics() throws InterruptedException {
    AtomicInteger count = new AtomicInteger(5);
    AtomicLong total = new AtomicLong();
    AtomicBoolean flag = new AtomicBoolean();
    AtomicReference<String> text = new AtomicReference<>("a");
    print("int", count.getAndIncrement(), count.decrementAndGet(), count.getAndAdd(3),
        count.compareAndSet(7, 0), count.compareAndSet(8, 1),
        count.getAndUpdate(value -> value * 9), count.accumulateAndGet(4, Math::min),
        count.getAndSet(0), count.doubleValue());
    print("others", flag.compareAndSet(false, true), flag.getAndSet(false), flag,
        text.compareAndSet(new String("a"), "b"), text.accumulateAndGet("c", String::concat), text);
    Runnable work = () -> {
      for (int round = 0; round < 20000; round++) {
        count.incrementAndGet();
        count.updateAndGet(value -> value + 2);
        total.addAndGet(1L << 32);
      }
    };
    Thread other = new Thread(work);
    other.start();
    work.run();
    other.join();
    print("contended", count, total);
  }

  public static void main(String[] arguments) throws InterruptedException {
    optionals();
    combinators();
    joiners();
    atomics();
  }
}
