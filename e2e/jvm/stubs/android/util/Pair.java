package android.util;

public class Pair {
  public Object first, second;

  public static Pair create(Object first, Object second) {
    Pair pair = new Pair();
    pair.first = first;
    pair.second = second;
    return pair;
  }
}
