package android.view;

import tapline.Host;

public final class MotionEvent extends InputEvent {
  private static final int AXIS_VSCROLL = 9, AXIS_HSCROLL = 10;

  public static final class PointerProperties {
    public int id, toolType;
  }

  public static final class PointerCoords {
    public float x, y, pressure, size, orientation;
    private final float[] axes = new float[64];

    public void setAxisValue(int axis, float value) { axes[axis] = value; }
  }

  private Object[] fields;

  public static MotionEvent obtain(long downTime, long eventTime, int action, int pointerCount,
      PointerProperties[] properties, PointerCoords[] coords, int metaState, int buttons, float xPrecision,
      float yPrecision, int deviceId, int edgeFlags, int source, int flags) {
    PointerCoords first = coords[0];
    MotionEvent event = new MotionEvent();
    event.fields = new Object[] {action, source, properties[0].toolType, pointerCount, buttons, first.x, first.y,
      first.pressure, first.axes[AXIS_HSCROLL], first.axes[AXIS_VSCROLL]};
    return event;
  }

  @Override public void inject() { Host.call("injectMotion", fields); }
}
