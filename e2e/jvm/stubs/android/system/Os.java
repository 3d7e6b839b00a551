package android.system;

import android.net.LocalSocket;
import java.io.FileDescriptor;
import java.io.IOException;
import java.nio.ByteBuffer;

public final class Os {
  public static int setsid() { return 0; }

  public static int write(FileDescriptor descriptor, ByteBuffer buffer) throws ErrnoException {
    byte[] bytes = new byte[buffer.remaining()];
    buffer.get(bytes);
    try {
      LocalSocket.byDescriptor.get(descriptor).getOutputStream().write(bytes);
      return bytes.length;
    } catch (IOException error) {
      throw new ErrnoException(OsConstants.EPIPE);
    }
  }
}
