package android.view;

import tapline.Host;

/** Knows printable ASCII. One event stands for all the presses that type a character. */
public class KeyCharacterMap {
  public static KeyCharacterMap load(int deviceId) { return new KeyCharacterMap(); }

  public KeyEvent[] getEvents(char[] characters) {
    String text = new String(characters);
    if (!text.matches("[ -~]")) return null;
    return new KeyEvent[] {
      new KeyEvent(0, 0, 0, 0, 0, 0, 0, 0, 0, 0) {
        @Override public void inject() { Host.call("injectCharacter", text); }
      }
    };
  }
}
