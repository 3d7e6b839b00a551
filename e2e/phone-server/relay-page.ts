import type { HostMessage, PhoneMessage } from "../../src/demo/usb/messages.ts";

/** What the page offers to serve.ts, as `window.relay`. */
export interface Relay {
  booted: Promise<void>;
  /** Joins the WebSocket at this address to a new ADB connection. */
  connect(url: string): void;
}

const worker = new Worker("demo-phone.js", { type: "module" });
const sockets = new Map<number, WebSocket>();
let lastLink = 0;

function post(message: HostMessage): void {
  worker.postMessage(message);
}

const relay: Relay = {
  booted: new Promise((resolve, reject) => {
    worker.addEventListener("error", ({ message }) =>
      reject(new Error(`The phone failed to start: ${message}`)),
    );
    worker.addEventListener("message", ({ data }: MessageEvent<PhoneMessage>) => {
      if (data.type === "plugged") resolve();
      else if (data.type === "data") sockets.get(data.link)?.send(data.bytes);
      else if (data.type === "closed") sockets.get(data.link)?.close();
    });
  }),

  connect(url) {
    const link = ++lastLink;
    const socket = new WebSocket(url);
    socket.binaryType = "arraybuffer";
    sockets.set(link, socket);
    socket.onopen = () => post({ type: "open", link, medium: "tcp" });
    socket.onmessage = ({ data }: MessageEvent<ArrayBuffer>) =>
      post({ type: "data", link, bytes: new Uint8Array(data) });
    socket.onclose = () => {
      sockets.delete(link);
      post({ type: "close", link });
    };
  },
};

Object.assign(window, { relay });
