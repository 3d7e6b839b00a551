package android.text;

import java.util.StringJoiner;

public class TextUtils {
  public static String join(CharSequence delimiter, Iterable<?> tokens) {
    StringJoiner joined = new StringJoiner(delimiter);
    for (Object token : tokens) joined.add(String.valueOf(token));
    return joined.toString();
  }
}
