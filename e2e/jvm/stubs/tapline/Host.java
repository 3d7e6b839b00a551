package tapline;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.Socket;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.StringJoiner;

/** Takes Binder's place: a stub calls a service of the test, and blocks until it answers. */
public final class Host {
  /** Each thread has its own connection, so that a call which waits holds up no other. */
  private static final ThreadLocal<Host> connections = new ThreadLocal<>();

  private final Socket socket;
  private final BufferedReader answers;

  private Host() throws IOException {
    socket = new Socket(InetAddress.getByName("127.0.0.1"), Integer.parseInt(System.getenv("HOST_PORT")));
    socket.setTcpNoDelay(true);
    answers = new BufferedReader(new InputStreamReader(socket.getInputStream()));
  }

  /** Sends a line of JSON. The answer is a line of base64 fields, after the word `return` or `throw`. */
  public static List<byte[]> callForBytes(String method, Object... arguments) {
    StringJoiner request = new StringJoiner(",", "[", "]\n").add(json(method));
    for (Object argument : arguments) request.add(json(argument));
    try {
      if (connections.get() == null) connections.set(new Host());
      connections.get().socket.getOutputStream().write(request.toString().getBytes());
      String answer = connections.get().answers.readLine();
      // The test has ended.
      if (answer == null) Runtime.getRuntime().halt(1);
      String[] words = answer.split(" ", -1);
      List<byte[]> fields = new ArrayList<>();
      for (int index = 1; index < words.length; index++) fields.add(Base64.getDecoder().decode(words[index]));
      if (words[0].equals("return")) return fields;
      Class<?> exception = Class.forName(new String(fields.get(0)));
      throw (RuntimeException) exception.getConstructor(String.class).newInstance(new String(fields.get(1)));
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    } catch (ReflectiveOperationException error) {
      throw new AssertionError(error);
    }
  }

  public static List<String> call(String method, Object... arguments) {
    List<String> fields = new ArrayList<>();
    for (byte[] field : callForBytes(method, arguments)) fields.add(new String(field));
    return fields;
  }

  private static String json(Object value) {
    if (!(value instanceof String text)) return String.valueOf(value);
    StringBuilder quoted = new StringBuilder("\"");
    for (char unit : text.toCharArray()) quoted.append("\\u").append(Integer.toHexString(0x10000 | unit), 1, 5);
    return quoted.append('"').toString();
  }
}
