import { AdbServerClient } from "@yume-chan/adb";
import { MaybeConsumable } from "@yume-chan/stream-extra";
import { openBridgeSocket } from "../transport/bridge-socket.ts";

/** A client whose connections, one for each request, all close when the signal aborts. */
export function serverClient(url: string, signal: AbortSignal): AdbServerClient {
  const noTunnels = (): never => {
    throw new Error("A page cannot listen for a reverse tunnel");
  };
  return new AdbServerClient({
    async connect() {
      const { readable, closed, send, close } = await openBridgeSocket(url, signal);
      if (signal.aborted) close();
      signal.addEventListener("abort", close);
      void closed.then(() => signal.removeEventListener("abort", close));
      const writable = new MaybeConsumable.WritableStream<Uint8Array>({ write: send });
      return { readable, writable, closed, close };
    },
    addReverseTunnel: noTunnels,
    removeReverseTunnel: noTunnels,
    clearReverseTunnels: noTunnels,
  });
}
