package android.net;

import java.io.Closeable;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import tapline.Host;

/** Listens on a loopback port, which the test joins to adbd's abstract socket of this name. */
public class LocalServerSocket implements Closeable {
  private final ServerSocket server = new ServerSocket(0, 0, InetAddress.getByName("127.0.0.1"));

  public LocalServerSocket(String name) throws IOException { Host.call("listen", name, server.getLocalPort()); }

  public LocalSocket accept() throws IOException { return new LocalSocket(server.accept()); }
  @Override public void close() throws IOException { server.close(); }
}
