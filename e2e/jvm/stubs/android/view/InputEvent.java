package android.view;

public abstract class InputEvent {
  /** Not Android's: hands the event to the test. */
  public abstract void inject();
}
