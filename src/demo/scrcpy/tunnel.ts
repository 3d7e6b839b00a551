import type { LocalSockets, Socket } from "../io/socket.ts";
import { Notifier } from "../io/waiting.ts";
import { JavaException, type ServerOptions } from "./options.ts";

export type Channels = Partial<Record<"video" | "audio" | "control", Socket>>;

/** Gets one socket for each enabled channel, in scrcpy's order. They all close when the signal aborts. */
export async function openChannels(
  sockets: LocalSockets,
  options: ServerOptions,
  signal: AbortSignal,
): Promise<Channels> {
  const wanted = (["video", "audio", "control"] as const).filter((name) => options[name]);
  const opened: Socket[] = [];
  signal.addEventListener("abort", () => opened.forEach((socket) => socket.close()));
  if (options.tunnelForward) await acceptFromHost(sockets, options, opened, wanted.length, signal);
  while (opened.length < wanted.length) {
    const socket = await sockets.reverseTunnels.get(`localabstract:${options.socketName}`)?.connect();
    if (!socket) throw new JavaException("java.io.IOException", "Connection refused");
    if (signal.aborted) socket.close();
    signal.throwIfAborted();
    opened.push(socket);
  }
  return Object.fromEntries(wanted.map((name, index) => [name, opened[index]]));
}

async function acceptFromHost(
  { listeners }: LocalSockets,
  { socketName, sendDummyByte }: ServerOptions,
  opened: Socket[],
  count: number,
  signal: AbortSignal,
): Promise<void> {
  if (listeners.has(socketName)) throw new JavaException("java.io.IOException", "Address already in use");
  const progress = new Notifier();
  signal.addEventListener("abort", () => progress.notify());
  listeners.set(socketName, (socket) => {
    // A forwarded port accepts even when nothing listens, so one byte tells the client that something does.
    if (opened.length === 0 && sendDummyByte) void socket.write(Uint8Array.of(0));
    opened.push(socket);
    progress.notify();
  });
  while (opened.length < count && !signal.aborted) await progress.next();
  listeners.delete(socketName);
  signal.throwIfAborted();
}
