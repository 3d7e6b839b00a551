package android.os;

import java.util.concurrent.CountDownLatch;

/** It carries no messages: `loop` only waits to be quit. */
public final class Looper {
  private static final ThreadLocal<Looper> own = new ThreadLocal<>();
  private static Looper sMainLooper;

  private final CountDownLatch quit = new CountDownLatch(1);

  public static void prepare() { own.set(new Looper()); }
  public static Looper myLooper() { return own.get(); }
  public static Looper getMainLooper() { return sMainLooper; }
  public static void loop() throws InterruptedException { myLooper().quit.await(); }
  public void quitSafely() { quit.countDown(); }

  public static void prepareMainLooper() {
    prepare();
    sMainLooper = myLooper();
  }
}
