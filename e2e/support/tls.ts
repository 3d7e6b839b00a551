import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { connect, type AddressInfo, type Socket } from "node:net";
import { pipeline } from "node:stream";
import { createServer } from "node:tls";

/** Puts https, with a throwaway certificate, in front of an http server on loopback. */
export async function startTlsFront(httpPort: number) {
  const request =
    "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout - -days 1 -subj /CN=test";
  const pem = execFileSync("openssl", request.split(" "), { stdio: ["ignore", "pipe", "ignore"] });
  const sockets = new Set<Socket>();
  const server = createServer({ key: pem, cert: pem }, (socket) => {
    sockets.add(socket);
    pipeline(socket, connect(httpPort, "127.0.0.1"), socket, () => sockets.delete(socket));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    port: (server.address() as AddressInfo).port,
    close() {
      for (const socket of sockets) socket.destroy();
      server.close();
    },
  };
}
