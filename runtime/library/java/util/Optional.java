package java.util;

import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;

@SuppressWarnings("unchecked")
public final class Optional<T> {
  private static final Optional<?> EMPTY = new Optional<>(null);

  private final T value;

  private Optional(T value) { this.value = value; }
  public static <T> Optional<T> empty() { return (Optional<T>) EMPTY; }
  public static <T> Optional<T> of(T value) {
    return new Optional<>(Objects.requireNonNull(value));
  }
  public static <T> Optional<T> ofNullable(T value) {
    return value == null ? (Optional<T>) EMPTY : new Optional<>(value);
  }
  public boolean isPresent() { return value != null; }
  public boolean isEmpty() { return value == null; }
  public T get() { return value != null ? value : orElseThrow(); }
  public T orElse(T other) { return value != null ? value : other; }
  public T orElseGet(Supplier<? extends T> other) { return value != null ? value : other.get(); }

  public T orElseThrow() {
    if (value == null) {
      throw new NoSuchElementException("No value present");
    }
    return value;
  }

  public <X extends Throwable> T orElseThrow(Supplier<? extends X> failure) throws X {
    if (value == null) {
      throw failure.get();
    }
    return value;
  }

  public void ifPresent(Consumer<? super T> action) {
    if (value != null) {
      action.accept(value);
    }
  }

  public void ifPresentOrElse(Consumer<? super T> action, Runnable otherwise) {
    if (value != null) {
      action.accept(value);
    } else {
      otherwise.run();
    }
  }

  public Optional<T> filter(Predicate<? super T> test) {
    Objects.requireNonNull(test);
    return value != null && test.test(value) ? this : empty();
  }

  public <U> Optional<U> map(Function<? super T, ? extends U> change) {
    Objects.requireNonNull(change);
    return ofNullable(value == null ? null : change.apply(value));
  }

  public <U> Optional<U> flatMap(Function<? super T, ? extends Optional<? extends U>> change) {
    Objects.requireNonNull(change);
    return value == null ? empty() : (Optional<U>) Objects.requireNonNull(change.apply(value));
  }

  public Optional<T> or(Supplier<? extends Optional<? extends T>> other) {
    Objects.requireNonNull(other);
    return value != null ? this : (Optional<T>) Objects.requireNonNull(other.get());
  }

  public boolean equals(Object object) {
    return object instanceof Optional<?> other && Objects.equals(value, other.value);
  }
  public int hashCode() { return Objects.hashCode(value); }
  public String toString() { return value != null ? "Optional[" + value + "]" : "Optional.empty"; }
}
