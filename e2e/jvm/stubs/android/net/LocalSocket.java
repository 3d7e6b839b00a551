package android.net;

import java.io.FileDescriptor;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.Socket;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

public class LocalSocket {
  public static final Map<FileDescriptor, LocalSocket> byDescriptor = new ConcurrentHashMap<>();

  private final FileDescriptor descriptor = new FileDescriptor();
  private final Socket socket;

  LocalSocket(Socket socket) throws IOException {
    this.socket = socket;
    socket.setTcpNoDelay(true);
    byDescriptor.put(descriptor, this);
  }

  public FileDescriptor getFileDescriptor() { return descriptor; }
  public InputStream getInputStream() throws IOException { return socket.getInputStream(); }
  public OutputStream getOutputStream() throws IOException { return socket.getOutputStream(); }
  public void shutdownInput() throws IOException { socket.shutdownInput(); }
  public void shutdownOutput() throws IOException { socket.shutdownOutput(); }
  public void close() throws IOException { socket.close(); }
}
