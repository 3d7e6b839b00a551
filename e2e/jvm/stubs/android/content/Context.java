package android.content;

import android.content.pm.PackageManager;
import android.hardware.input.InputManager;

public class Context {
  public PackageManager getPackageManager() { return new PackageManager(); }

  public Object getSystemService(String name) {
    return switch (name) {
      case "input" -> new InputManager();
      case "clipboard" -> new ClipboardManager();
      default -> null;
    };
  }
}
