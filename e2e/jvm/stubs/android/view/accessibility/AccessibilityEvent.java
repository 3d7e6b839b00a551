package android.view.accessibility;

import android.os.Parcelable;
import java.util.List;

/** Its fields are the type, the class, whether it has data, and the texts. The text `{THROW}` cannot be read. */
public record AccessibilityEvent(List<String> fields) {
  public int getEventType() { return Integer.parseInt(fields.get(0)); }
  public CharSequence getClassName() { return fields.get(1).isEmpty() ? null : fields.get(1); }
  public Parcelable getParcelableData() { return fields.get(2).equals("true") ? new Parcelable() {} : null; }

  public List<? extends CharSequence> getText() {
    if (fields.contains("{THROW}")) throw new NoSuchMethodError("getText()");
    return fields.subList(3, fields.size());
  }
}
