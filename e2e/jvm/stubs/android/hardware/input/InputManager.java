package android.hardware.input;

import android.view.InputEvent;

public final class InputManager {
  public boolean injectInputEvent(InputEvent event, int mode) {
    event.inject();
    return true;
  }
}
