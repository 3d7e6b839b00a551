package android.hardware.display;

import android.view.Surface;

public final class DisplayManager {
  public static VirtualDisplay createVirtualDisplay(String name, int width, int height, int mirrored, Surface surface) {
    return new VirtualDisplay();
  }
}
