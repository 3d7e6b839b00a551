import { once } from "node:events";
import { connect, type AddressInfo } from "node:net";
import { pipeline } from "node:stream";
import { createWebSocketStream, WebSocketServer } from "ws";

/** Joins each WebSocket to a TCP port on loopback, as websockify does. */
export async function startBridge(tcpPort: number) {
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  server.on("connection", (socket) => {
    const stream = createWebSocketStream(socket);
    pipeline(stream, connect({ port: tcpPort, host: "127.0.0.1", noDelay: true }), stream, () =>
      socket.terminate(),
    );
  });
  await once(server, "listening");
  return {
    port: (server.address() as AddressInfo).port,
    async close() {
      for (const client of server.clients) client.terminate();
      await new Promise((closed) => server.close(closed));
    },
  };
}
