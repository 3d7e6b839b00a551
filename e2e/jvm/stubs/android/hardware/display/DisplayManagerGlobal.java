package android.hardware.display;

import android.view.DisplayInfo;
import java.util.List;
import tapline.Host;

public final class DisplayManagerGlobal {
  public static DisplayManagerGlobal getInstance() { return new DisplayManagerGlobal(); }

  public DisplayInfo getDisplayInfo(int displayId) {
    List<String> size = Host.call("getDisplaySize");
    DisplayInfo info = new DisplayInfo();
    info.logicalWidth = Integer.parseInt(size.get(0));
    info.logicalHeight = Integer.parseInt(size.get(1));
    info.rotation = info.logicalWidth > info.logicalHeight ? 1 : 0;
    return info;
  }
}
