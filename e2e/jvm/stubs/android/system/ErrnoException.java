package android.system;

public final class ErrnoException extends Exception {
  public final int errno;

  ErrnoException(int errno) { this.errno = errno; }
}
