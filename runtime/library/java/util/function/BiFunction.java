package java.util.function;

import java.util.Objects;

public interface BiFunction<T, U, R> {
  R apply(T first, U second);

  default<V> BiFunction<T, U, V> andThen(Function<? super R, ? extends V> next) {
    Objects.requireNonNull(next);
    return (first, second) -> next.apply(apply(first, second));
  }
}
