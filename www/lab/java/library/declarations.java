// What the translator knows of Java's library. The files beside this one implement it.
//
// - `X.f(…)` becomes `$.X.f(…)`, and `new X(…)` becomes `new $.X(…)`.
// - `x.f(…)` stays so, unless the class is `final` or the method is `native` or `default`. Then `x`
//   may be a string, a number or a lambda, and it becomes `$.X.f(x, …)`.
// - `@name` gives another name to an overload that JavaScript could not tell from the others.
// - `@Lacks` names all the other methods that a class has in Java 25, so that a name which is in
//   neither place is known to be the program's mistake.
// - One `Object` parameter stands for the overloads that take each primitive.

package java.lang;

// The translator relies on this being first.
class Object {
    Object() {}
    native String toString(); native boolean equals(Object other); native int hashCode();
    native Object clone(); native Class getClass();
}
class Class { String getName(); String getSimpleName(); }
interface Cloneable {}
interface Runnable { void run(); }
interface AutoCloseable { void close(); }
interface Comparable<T> { native int compareTo(T other); }
interface Iterable<T> { Iterator<T> iterator(); default void forEach(Consumer<T> action); }
interface CharSequence { native int length(); native char charAt(int index); }
abstract class Record {}
abstract class Enum<E> implements Comparable<E> { native String name(); native int ordinal(); }

@Lacks("""
    codePointAt codePointBefore codePointCount codePoints compareToFoldCase compareToIgnoreCase
    contentEquals describeConstable equalsFoldCase getBytes getChars indent intern lines
    offsetByCodePoints regionMatches replaceFirst resolveConstantDesc splitWithDelimiters
    stripIndent stripLeading subSequence transform translateEscapes""")
final class String implements Comparable<String>, CharSequence {
    @valueOf String() {} @valueOf String(CharSequence text) {}
    @ofChars String(char[] chars) {} @ofChars String(char[] chars, int start, int count) {}
    static String valueOf(Object value); @ofChars static String valueOf(char[] chars);
    @ofChars static String copyValueOf(char[] chars);
    static String format(String format, Object... values);
    static String join(CharSequence glue, CharSequence... parts);
    static String join(CharSequence glue, Iterable<?> parts);
    @format String formatted(Object... values);
    boolean isEmpty(); boolean isBlank(); char[] toCharArray(); IntStream chars();
    String substring(int start); String substring(int start, int end);
    int indexOf(String part); int indexOf(String part, int from); int lastIndexOf(String part);
    int indexOf(char part); int indexOf(char part, int from); int lastIndexOf(char part);
    boolean contains(CharSequence part); boolean startsWith(String part); boolean endsWith(String part);
    boolean equalsIgnoreCase(String other); boolean matches(String pattern);
    String toUpperCase(); String toLowerCase(); String trim(); String strip(); String stripTrailing();
    String repeat(int count); String concat(String other); String[] split(String pattern);
    String replace(char old, char replacement); String replace(CharSequence old, CharSequence replacement);
    String replaceAll(String pattern, String replacement);
}
class StringBuilder implements CharSequence {
    StringBuilder() {} StringBuilder(int room) {} StringBuilder(CharSequence text) {}
    StringBuilder append(Object value); @appendChars StringBuilder append(char[] chars);
    StringBuilder insert(int index, Object value); StringBuilder reverse();
    StringBuilder delete(int start, int end); StringBuilder deleteCharAt(int index);
    StringBuilder replace(int start, int end, String text);
    void setCharAt(int index, char value); void setLength(int length); boolean isEmpty();
    String substring(int start); String substring(int start, int end); int indexOf(String part);
}
class StringBuffer extends StringBuilder {
    StringBuffer() {} StringBuffer(int room) {} StringBuffer(CharSequence text) {}
    StringBuffer append(Object value); @appendChars StringBuffer append(char[] chars);
}

abstract class Number { native int intValue(); native long longValue(); native double doubleValue(); }
final class Byte extends Number implements Comparable<Byte> { static final byte MIN_VALUE, MAX_VALUE; }
final class Short extends Number implements Comparable<Short> { static final short MIN_VALUE, MAX_VALUE; }
final class Integer extends Number implements Comparable<Integer> {
    static final int MIN_VALUE, MAX_VALUE, SIZE;
    @valueOf Integer(int value) {}
    static Integer valueOf(int value); @parseInt static Integer valueOf(String text);
    static int parseInt(String text); static int parseInt(String text, int radix);
    static String toString(int value); static String toString(int value, int radix);
    static String toBinaryString(int value); static String toHexString(int value);
    static int compare(int a, int b); static int signum(int value);
    static int max(int a, int b); static int min(int a, int b); static int sum(int a, int b);
    static int bitCount(int value); static int lowestOneBit(int value); static int highestOneBit(int value);
    static int numberOfTrailingZeros(int value); static int numberOfLeadingZeros(int value);
}
final class Long extends Number implements Comparable<Long> {
    static final long MIN_VALUE, MAX_VALUE;
    @valueOf Long(long value) {}
    static Long valueOf(long value); static long parseLong(String text);
    static String toString(long value); static String toBinaryString(long value);
    static int compare(long a, long b); static long sum(long a, long b); static int bitCount(long value);
    static long lowestOneBit(long value); static int numberOfTrailingZeros(long value);
}
final class Float extends Number implements Comparable<Float> {
    static final float MAX_VALUE, POSITIVE_INFINITY;
    static Float valueOf(float value); static int compare(float a, float b);
}
final class Double extends Number implements Comparable<Double> {
    static final double MIN_VALUE, MAX_VALUE, POSITIVE_INFINITY, NEGATIVE_INFINITY, NaN;
    static Double valueOf(double value); static double parseDouble(String text);
    static String toString(double value); static int compare(double a, double b);
    static boolean isNaN(double value);
}
final class Boolean implements Comparable<Boolean> {
    static final Boolean TRUE, FALSE;
    static Boolean valueOf(boolean value); static boolean parseBoolean(String text);
    @valueOf boolean booleanValue();
}
final class Character implements Comparable<Character> {
    static Character valueOf(char value); @valueOf char charValue();
    @valueOf static String toString(char value); static int getNumericValue(char value);
    static int compare(char a, char b); static boolean isLetterOrDigit(char value);
    static boolean isDigit(char value); static boolean isLetter(char value);
    static boolean isUpperCase(char value); static boolean isLowerCase(char value);
    static boolean isWhitespace(char value); static char forDigit(int digit, int radix);
    static char toUpperCase(char value); static char toLowerCase(char value);
}
@Lacks("""
    IEEEremainder absExact acos addExact asin cbrt ceilDiv ceilDivExact ceilMod clamp copySign cosh
    decrementExact divideExact expm1 floorDivExact fma getExponent incrementExact log1p
    multiplyExact multiplyFull multiplyHigh negateExact nextAfter nextDown nextUp powExact rint
    scalb sinh subtractExact tan tanh toDegrees toIntExact toRadians ulp unsignedMultiplyExact
    unsignedMultiplyHigh unsignedPowExact""")
final class Math {
    static final double PI, E;
    @absInt static int abs(int a); @absLong static long abs(long a);
    static float abs(float a); static double abs(double a);
    static int max(int a, int b); @maxLong static long max(long a, long b);
    static float max(float a, float b); static double max(double a, double b);
    static int min(int a, int b); @minLong static long min(long a, long b);
    static float min(float a, float b); static double min(double a, double b);
    static long round(double a); @roundFloat static int round(float a);
    static int floorMod(int a, int b); static int floorDiv(int a, int b);
    static double random(); static double pow(double a, double b); static double sqrt(double a);
    static double exp(double a); static double log(double a); static double log10(double a);
    static double floor(double a); static double ceil(double a); static double signum(double a);
    static double hypot(double a, double b); static double atan2(double a, double b);
    static double sin(double a); static double cos(double a); static double atan(double a);
}
final class System {
    static final PrintStream out, err; static final InputStream in;
    static long currentTimeMillis(); static long nanoTime(); static String lineSeparator();
    static void exit(int status); static void gc();
    static void arraycopy(Object from, int start, Object to, int place, int count);
}
class Runtime { static Runtime getRuntime(); long totalMemory(); long freeMemory(); void gc(); }
final class Thread { static void sleep(long milliseconds); }

class Throwable {
    Throwable() {} Throwable(String message) {} Throwable(Throwable cause) {}
    Throwable(String message, Throwable cause) {}
    String getMessage(); String getLocalizedMessage(); Throwable getCause(); void printStackTrace();
}
class Error extends Throwable {}
class AssertionError extends Error {}
class StackOverflowError extends Error {}
class Exception extends Throwable {}
class InterruptedException extends Exception {}
class CloneNotSupportedException extends Exception {}
class RuntimeException extends Exception {}
class ArithmeticException extends RuntimeException {}
class ClassCastException extends RuntimeException {}
class IllegalArgumentException extends RuntimeException {}
class NumberFormatException extends IllegalArgumentException {}
class IllegalStateException extends RuntimeException {}
class IndexOutOfBoundsException extends RuntimeException {}
class ArrayIndexOutOfBoundsException extends IndexOutOfBoundsException {}
class StringIndexOutOfBoundsException extends IndexOutOfBoundsException {}
class ArrayStoreException extends RuntimeException {}
class NegativeArraySizeException extends RuntimeException {}
class NullPointerException extends RuntimeException {}
class UnsupportedOperationException extends RuntimeException {}

package java.io;

interface Serializable {}
class IOException extends Exception {}
abstract class InputStream { int read(); }
class BufferedInputStream extends InputStream { BufferedInputStream(InputStream source) {} }
abstract class Reader implements AutoCloseable { int read(); }
class InputStreamReader extends Reader { InputStreamReader(InputStream source) {} }
class BufferedReader extends Reader { BufferedReader(Reader source) {} String readLine(); }
abstract class OutputStream implements AutoCloseable { void flush(); }
class BufferedOutputStream extends OutputStream { BufferedOutputStream(OutputStream target) {} }
@Lacks("append charset checkError nullOutputStream write writeBytes")
class PrintStream extends OutputStream {
    void print(Object value); @printChars void print(char[] chars);
    void println(); void println(Object value); @printlnChars void println(char[] chars);
    PrintStream printf(String format, Object... values);
    @printf PrintStream format(String format, Object... values);
}
abstract class Writer implements AutoCloseable {
    @print void write(String text); @print void write(char value); @printChars void write(char[] chars);
    @print Writer append(CharSequence text); @print Writer append(char value); void flush();
}
class OutputStreamWriter extends Writer { OutputStreamWriter(OutputStream target) {} }
class BufferedWriter extends Writer { BufferedWriter(Writer target) {} @println void newLine(); }
class PrintWriter extends Writer {
    PrintWriter(OutputStream target) {} PrintWriter(OutputStream target, boolean flushesLines) {}
    PrintWriter(Writer target) {} PrintWriter(Writer target, boolean flushesLines) {}
    void print(Object value); @printChars void print(char[] chars);
    void println(); void println(Object value); @printlnChars void println(char[] chars);
    PrintWriter printf(String format, Object... values);
}

package java.util;

class NoSuchElementException extends RuntimeException {}
class InputMismatchException extends NoSuchElementException {}
class EmptyStackException extends RuntimeException {}
class ConcurrentModificationException extends RuntimeException {}
class IllegalFormatConversionException extends IllegalArgumentException {}
class MissingFormatArgumentException extends IllegalArgumentException {}

@Lacks("""
    delimiter findAll findInLine findWithinHorizon forEachRemaining hasNextBigDecimal
    hasNextBigInteger hasNextBoolean hasNextByte hasNextDouble hasNextFloat hasNextLong hasNextShort
    ioException locale match nextBigDecimal nextBigInteger nextBoolean nextByte nextFloat nextShort
    radix remove reset skip tokens useDelimiter useLocale useRadix""")
class Scanner implements AutoCloseable {
    Scanner(InputStream source) {} Scanner(Reader source) {} Scanner(String text) {}
    String next(); String nextLine(); int nextInt(); long nextLong(); double nextDouble();
    boolean hasNext(); boolean hasNextLine(); boolean hasNextInt();
}
class StringTokenizer {
    StringTokenizer(String text) {} StringTokenizer(String text, String separators) {}
    String nextToken(); boolean hasMoreTokens(); @hasMoreTokens boolean hasMoreElements();
    int countTokens();
}
class StringJoiner {
    StringJoiner(String glue) {} StringJoiner(String glue, String prefix, String suffix) {}
    StringJoiner add(CharSequence part);
}
class Random {
    Random() {} Random(long seed) {}
    int nextInt(); int nextInt(int bound); int nextInt(int origin, int bound); long nextLong();
    double nextDouble(); float nextFloat(); boolean nextBoolean(); void setSeed(long seed);
}
class Date { Date() {} long getTime(); }
class BitSet {
    BitSet() {} BitSet(int room) {}
    boolean get(int index); void set(int index); void set(int index, boolean value); void flip(int index);
    void clear(); void clear(int index); int cardinality(); boolean isEmpty();
    int nextSetBit(int from); int nextClearBit(int from);
}

interface Iterator<E> { boolean hasNext(); E next(); default void remove(); }
interface Comparator<T> {
    int compare(T a, T b);
    default Comparator<T> reversed(); default Comparator<T> thenComparing(Comparator<T> next);
    @thenBy default <K> Comparator<T> thenComparing(Function<T, K> key);
    @thenBy default Comparator<T> thenComparingInt(ToIntFunction<T> key);
    static <T> Comparator<T> naturalOrder(); static <T> Comparator<T> reverseOrder();
    static <T, K> Comparator<T> comparing(Function<T, K> key);
    @comparing static <T> Comparator<T> comparingInt(ToIntFunction<T> key);
    @comparing static <T> Comparator<T> comparingDouble(ToDoubleFunction<T> key);
}
interface Collection<E> extends Iterable<E> {
    int size(); boolean isEmpty(); boolean contains(Object item); boolean containsAll(Collection<?> items);
    boolean add(E item); boolean addAll(Collection<E> items); void clear(); boolean remove(Object item);
    boolean removeAll(Collection<?> items); boolean retainAll(Collection<?> items);
    boolean removeIf(Predicate<E> test); Object[] toArray(); <T> T[] toArray(T[] array); @over default Stream<E> stream();
}
interface SequencedCollection<E> extends Collection<E> {
    E getFirst(); E getLast(); E removeFirst(); E removeLast(); void addFirst(E item); void addLast(E item);
}
@Lacks("listIterator ofLazy parallelStream replaceAll reversed spliterator")
interface List<E> extends SequencedCollection<E> {
    static <E> List<E> of(E... items); static <E> List<E> copyOf(Collection<E> items);
    E get(int index); E set(int index, E item); @addAt void add(int index, E item); @removeAt E remove(int index);
    int indexOf(Object item); int lastIndexOf(Object item); List<E> subList(int start, int end);
    void sort(Comparator<E> order);
}
interface Queue<E> extends Collection<E> {
    @add boolean offer(E item); @pollFirst E poll(); @peekFirst E peek();
    @removeFirst E remove(); @getFirst E element();
}
interface Deque<E> extends Queue<E>, SequencedCollection<E> {
    @addFirst void push(E item); @removeFirst E pop();
    @addFirst boolean offerFirst(E item); @addLast boolean offerLast(E item);
    E pollFirst(); E pollLast(); E peekFirst(); E peekLast(); Iterator<E> descendingIterator();
}
@Lacks("ensureCapacity listIterator ofLazy parallelStream replaceAll reversed spliterator trimToSize")
class ArrayList<E> implements List<E> { ArrayList() {} ArrayList(int room) {} ArrayList(Collection<E> items) {} }
class LinkedList<E> implements List<E>, Deque<E> { LinkedList() {} LinkedList(Collection<E> items) {} }
class ArrayDeque<E> implements Deque<E> { ArrayDeque() {} ArrayDeque(int room) {} ArrayDeque(Collection<E> items) {} }
class Vector<E> implements List<E> {
    Vector() {} Vector(int room) {} Vector(Collection<E> items) {}
    @add void addElement(E item); @get E elementAt(int index); @removeAt void removeElementAt(int index);
    @getFirst E firstElement(); @getLast E lastElement();
}
class Stack<E> extends Vector<E> { Stack() {} E push(E item); E pop(); E peek(); @isEmpty boolean empty(); }
class PriorityQueue<E> implements Queue<E> {
    PriorityQueue() {} PriorityQueue(int room) {} PriorityQueue(Comparator<E> order) {}
    PriorityQueue(int room, Comparator<E> order) {}
}
@Lacks("copyOf parallelStream spliterator")
interface Set<E> extends Collection<E> { static <E> Set<E> of(E... items); }
@Lacks("newHashSet parallelStream spliterator")
class HashSet<E> implements Set<E> { HashSet() {} HashSet(int room) {} HashSet(Collection<E> items) {} }
class LinkedHashSet<E> extends HashSet<E> {
    LinkedHashSet() {} LinkedHashSet(int room) {} LinkedHashSet(Collection<E> items) {}
}
interface SortedSet<E> extends Set<E> { E first(); E last(); }
class TreeSet<E> implements SortedSet<E> {
    TreeSet() {} TreeSet(Comparator<E> order) {} @copyOf TreeSet(Collection<E> items) {}
    E pollFirst(); E pollLast();
}
interface Map<K, V> {
    interface Entry<K, V> { K getKey(); V getValue(); V setValue(V value); }
    static <K, V> Entry<K, V> entry(K key, V value);
    int size(); boolean isEmpty(); boolean containsKey(Object key); boolean containsValue(Object value);
    V get(Object key); V getOrDefault(Object key, V otherwise); V remove(Object key); void clear();
    V put(K key, V value); V putIfAbsent(K key, V value); V replace(K key, V value); void putAll(Map<K, V> other);
    V merge(K key, V value, BiFunction<V, V, V> join); V compute(K key, BiFunction<K, V, V> change);
    V computeIfAbsent(K key, Function<K, V> make); void forEach(BiConsumer<K, V> action);
    Set<K> keySet(); Collection<V> values(); Set<Entry<K, V>> entrySet();
}
class HashMap<K, V> implements Map<K, V> { HashMap() {} HashMap(int room) {} HashMap(Map<K, V> other) {} }
class LinkedHashMap<K, V> extends HashMap<K, V> { LinkedHashMap() {} LinkedHashMap(Map<K, V> other) {} }
class TreeMap<K, V> implements Map<K, V> { TreeMap() {} TreeMap(Comparator<K> order) {} K firstKey(); K lastKey(); }

final class Objects {
    static boolean equals(Object a, Object b); static int hash(Object... values); static int hashCode(Object value);
    static boolean isNull(Object value); static boolean nonNull(Object value); static <T> T requireNonNull(T value);
}
@Lacks("binarySearch compare compareUnsigned mismatch parallelPrefix parallelSetAll parallelSort spliterator")
final class Arrays {
    static void fill(int[] array, int value); static void fill(long[] array, long value);
    static void fill(char[] array, char value); static void fill(boolean[] array, boolean value);
    static void fill(byte[] array, byte value); static void fill(double[] array, double value);
    static void fill(Object[] array, Object value);
    @fillRange static void fill(int[] array, int start, int end, int value);
    @fillRange static void fill(char[] array, int start, int end, char value);
    @fillRange static void fill(boolean[] array, int start, int end, boolean value);
    static <A> A copyOf(A array, int length); static <A> A copyOfRange(A array, int start, int end);
    static String toString(Object array); static String deepToString(Object[] array);
    static boolean equals(Object a, Object b); static boolean deepEquals(Object[] a, Object[] b);
    static int hashCode(Object array); static int deepHashCode(Object[] array);
    static void sort(Object array); static <T> void sort(T[] array, Comparator<T> order);
    @sortRange static void sort(int[] array, int start, int end);
    static void setAll(int[] array, IntUnaryOperator make); static <T> List<T> asList(T... items);
    static IntStream stream(int[] array); static <T> Stream<T> stream(T[] array);
}
final class Collections {
    static <T> void sort(List<T> list); static <T> void sort(List<T> list, Comparator<T> order);
    static void shuffle(List<?> list); static void shuffle(List<?> list, Random random);
    static void reverse(List<?> list); static void swap(List<?> list, int a, int b);
    static <T> void fill(List<T> list, T item); static <T> List<T> nCopies(int count, T item);
    static <T> T min(Collection<T> items); static <T> T min(Collection<T> items, Comparator<T> order);
    static <T> T max(Collection<T> items); static <T> T max(Collection<T> items, Comparator<T> order);
    static int frequency(Collection<?> items, Object item); static <T> Comparator<T> reverseOrder();
    static <T> List<T> emptyList(); static <T> List<T> singletonList(T item);
    static <T> List<T> unmodifiableList(List<T> list); static <T> boolean addAll(Collection<T> to, T... items);
}
class Optional<T> {
    static <T> Optional<T> of(T value); static <T> Optional<T> ofNullable(T value); static <T> Optional<T> empty();
    boolean isPresent(); boolean isEmpty(); T get(); @get T orElseThrow(); T orElse(T otherwise);
    void ifPresent(Consumer<T> action); <R> Optional<R> map(Function<T, R> change);
}
class OptionalInt { boolean isPresent(); @get int getAsInt(); int orElse(int otherwise); }

// The library calls each of these by the name `apply`.
package java.util.function;

interface Function<T, R> { R apply(T value); }
interface BiFunction<T, U, R> { R apply(T a, U b); }
interface UnaryOperator<T> extends Function<T, T> {}
interface BinaryOperator<T> extends BiFunction<T, T, T> {}
interface Supplier<T> { @apply T get(); }
interface Consumer<T> { @apply void accept(T value); }
interface BiConsumer<T, U> { @apply void accept(T a, U b); }
interface Predicate<T> { @apply boolean test(T value); }
interface BiPredicate<T, U> { @apply boolean test(T a, U b); }
interface IntFunction<R> { R apply(int value); }
interface IntConsumer { @apply void accept(int value); }
interface IntPredicate { @apply boolean test(int value); }
interface IntUnaryOperator { @apply int applyAsInt(int value); }
interface IntBinaryOperator { @apply int applyAsInt(int a, int b); }
interface ToIntFunction<T> { @apply int applyAsInt(T value); }
interface ToDoubleFunction<T> { @apply double applyAsDouble(T value); }

package java.util.stream;

abstract class Stream<T> {
    static <T> Stream<T> of(T... items); static <T> Stream<T> empty();
    static <T> Stream<T> concat(Stream<T> first, Stream<T> second);
    Stream<T> filter(Predicate<T> test); <R> Stream<R> map(Function<T, R> change);
    <R> Stream<R> flatMap(Function<T, Stream<R>> change); @map IntStream mapToInt(ToIntFunction<T> change);
    @boxed Stream<T> parallel();
    Stream<T> sorted(); Stream<T> sorted(Comparator<T> order); Stream<T> distinct(); Stream<T> limit(long count);
    boolean anyMatch(Predicate<T> test); boolean allMatch(Predicate<T> test); boolean noneMatch(Predicate<T> test);
    long count(); Optional<T> findFirst(); Optional<T> min(Comparator<T> order); Optional<T> max(Comparator<T> order);
    void forEach(Consumer<T> action); T reduce(T first, BinaryOperator<T> join);
    List<T> toList(); <A> A[] toArray(IntFunction<A[]> make);
    @collect List<T> collect(ListCollector collector); @collect Set<T> collect(SetCollector collector);
    @collect String collect(TextCollector collector);
}
abstract class IntStream {
    static IntStream range(int start, int end); static IntStream rangeClosed(int first, int last);
    static IntStream of(int... items);
    IntStream filter(IntPredicate test); IntStream map(IntUnaryOperator change);
    @map <R> Stream<R> mapToObj(IntFunction<R> change); Stream<Integer> boxed();
    @boxed IntStream parallel(); IntStream sorted(); IntStream distinct(); IntStream limit(long count);
    boolean anyMatch(IntPredicate test); boolean allMatch(IntPredicate test); boolean noneMatch(IntPredicate test);
    long count(); int sum(); OptionalInt findFirst(); OptionalInt min(); OptionalInt max();
    void forEach(IntConsumer action); int reduce(int first, IntBinaryOperator join); int[] toArray();
}
// These three stand for `Collector`, so that `collect` has its type with no inference.
interface ListCollector {}
interface SetCollector {}
interface TextCollector {}
final class Collectors {
    static ListCollector toList(); static SetCollector toSet();
    static TextCollector joining(); static TextCollector joining(String glue);
    static TextCollector joining(String glue, String prefix, String suffix);
}

package java.security;

class SecureRandom extends Random { SecureRandom() {} }

package java.util.concurrent;

class TimeUnit {
    static final TimeUnit NANOSECONDS, MILLISECONDS, SECONDS;
    void sleep(long time); long toMillis(long time); long toSeconds(long time);
}
class ThreadLocalRandom extends Random { static ThreadLocalRandom current(); }

package java.util.concurrent.atomic;

class AtomicInteger {
    AtomicInteger() {} AtomicInteger(int value) {}
    int get(); @get int intValue(); void set(int value);
    int incrementAndGet(); int getAndIncrement(); int addAndGet(int change);
}

package java.time;

class Instant { static Instant now(); }
class Duration { static Duration between(Instant start, Instant end); long toMillis(); long toNanos(); }

package java.text;

class DecimalFormat { DecimalFormat(String pattern) {} String format(double value); }

package java.awt;

class Point { int x, y; Point() {} Point(int x, int y) {} double getX(); double getY(); }
