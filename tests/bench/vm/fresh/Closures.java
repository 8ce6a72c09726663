import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;

/** Pipelines of capturing lambdas and method references. */
public class Closures {
    interface Source<T> {
        void each(Consumer<T> sink);

        default <R> Source<R> map(Function<T, R> change) {
            return sink -> each(value -> sink.accept(change.apply(value)));
        }

        default Source<T> keep(Predicate<T> test) {
            return sink -> each(value -> Optional.of(value).filter(test).ifPresent(sink));
        }

        default <R> Source<R> expand(Function<T, Source<R>> change) {
            return sink -> each(value -> change.apply(value).each(sink));
        }
    }

    static Source<Integer> upTo(int end) {
        return sink -> {
            for (int i = 0; i < end; i++) {
                sink.accept(i);
            }
        };
    }

    static int fold(Source<Integer> source, BinaryOperator<Integer> combine) {
        int[] result = {0};
        source.each(value -> result[0] = combine.apply(result[0], value));
        return result[0];
    }

    public static void main(String[] args) {
        long total = 0;
        for (int round = Integer.parseInt(args[0]); round > 0; round--) {
            int offset = round;
            Function<Integer, Integer> shift = value -> value + offset;
            Source<Integer> products = upTo(100).expand(a -> upTo(a).map(b -> a * b));
            total += fold(products.map(shift.andThen(Math::abs)).keep(n -> n % 3 != 0),
                Integer::sum);
        }
        System.out.println(total);
    }
}
