package android.content.pm;

public class ApplicationInfo {
  public String packageName;
  public boolean enabled = true;
  public int flags;
  String label;
}
