package android.view;

import tapline.Host;

public class KeyEvent extends InputEvent {
  private final int action, keyCode, metaState;

  public KeyEvent(long downTime, long eventTime, int action, int keyCode, int repeat, int metaState, int deviceId,
      int scanCode, int flags, int source) {
    this.action = action;
    this.keyCode = keyCode;
    this.metaState = metaState;
  }

  @Override public void inject() { Host.call("injectKey", action, keyCode, metaState); }
}
