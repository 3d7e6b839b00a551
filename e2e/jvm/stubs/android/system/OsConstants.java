package android.system;

public final class OsConstants {
  public static final int EINTR = 4, EPIPE = 32;
}
