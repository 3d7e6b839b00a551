package android.media;

import java.util.HashMap;
import java.util.Map;

public final class MediaFormat {
  final Map<String, Object> values = new HashMap<>();

  public void setString(String name, String value) { values.put(name, value); }
  public void setInteger(String name, int value) { values.put(name, value); }
  public void setLong(String name, long value) { values.put(name, value); }
  public void setFloat(String name, float value) { values.put(name, value); }
}
