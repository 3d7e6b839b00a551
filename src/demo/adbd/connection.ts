import { type Bytes, noBytes, toBytes, toText } from "../io/bytes.ts";
import { EndOfStream, Pipe } from "../io/pipe.ts";
import type { Socket } from "../io/socket.ts";
import { sleep } from "../io/waiting.ts";
import type { Daemon } from "./daemon.ts";
import { parsePublicKey, type PublicKey } from "./key-ring.ts";
import { encodeHeader, type Packet, ProtocolError, readPacket } from "./packet.ts";
import { findService } from "./services.ts";
import { AdbStream } from "./stream.ts";

const auth = { token: 1, signature: 2, publicKey: 3 };
const firstVersionWithoutChecksums = 0x01000001;

/** Carries the bytes of an ADB connection, over USB or TCP. */
export interface Transport {
  /** Called once for a header and once for its payload, which USB carries as separate transfers. */
  send(bytes: Bytes): void;
  hangUp(): void;
}

/** Serves one host as adbd does: it completes the handshake, and then carries any number of streams. */
export class AdbConnection {
  readonly #daemon: Daemon;
  readonly #transport: Transport;
  readonly #input = new Pipe();
  readonly #streams = new Map<number, AdbStream>();
  /** These streams wait for the host's answer to an OPEN. The key is the phone's id for the stream. */
  readonly #opening = new Map<number, (socket: Socket | undefined) => void>();
  /** Aborts when the host starts a new handshake or goes away. */
  #session = new AbortController();
  #phase: "offline" | "authorizing" | "online" | "closed" = "offline";
  #token = noBytes;
  #version = 0;
  #maxPayload = 4096;
  #lastStreamId = 0;

  constructor(daemon: Daemon, transport: Transport) {
    this.#daemon = daemon;
    this.#transport = transport;
    void this.#readPackets();
  }

  receive(bytes: Bytes): void {
    void this.#input.write(bytes);
  }

  /** Ends every stream, and with them their processes. */
  close(): void {
    this.#phase = "closed";
    this.#input.end();
    this.#endSession();
  }

  /** Opens a stream to a service on the host, for a reverse tunnel. */
  openToHost(address: string): Promise<Socket | undefined> {
    const id = ++this.#lastStreamId;
    return new Promise((resolve) => {
      this.#opening.set(id, resolve);
      this.#send("OPEN", id, 0, toBytes(`${address}\0`));
    });
  }

  async #readPackets(): Promise<void> {
    try {
      for (;;) this.#handle(await readPacket(this.#input, this.#daemon.protocol.maxPayload));
    } catch (error) {
      if (error instanceof EndOfStream) return;
      this.close();
      this.#transport.hangUp();
      if (!(error instanceof ProtocolError)) throw error;
    }
  }

  #handle(packet: Packet): void {
    if (this.#phase === "closed") return;
    if (packet.command === "CNXN") this.#startHandshake(packet);
    else if (this.#phase === "online") this.#handleStreamPacket(packet);
    else if (this.#phase === "authorizing" && packet.command === "AUTH") this.#handleAuth(packet);
  }

  #startHandshake({ arg0, arg1, payload }: Packet): void {
    if (arg1 === 0) throw new ProtocolError("the host accepts no payload");
    if (this.#daemon.features.includes("delayed_ack") && toText(payload).includes("delayed_ack"))
      throw new ProtocolError("delayed_ack is offered, but not simulated");
    this.#phase = "authorizing";
    this.#endSession();
    this.#session = new AbortController();
    this.#version = Math.min(arg0, this.#daemon.protocol.version);
    this.#maxPayload = Math.min(arg1, this.#daemon.protocol.maxPayload);
    this.#challenge();
  }

  #challenge(): void {
    this.#token = crypto.getRandomValues(new Uint8Array(20));
    this.#send("AUTH", auth.token, 0, this.#token);
  }

  #handleAuth({ arg0, payload }: Packet): void {
    if (arg0 === auth.signature) {
      if (this.#daemon.keys.verifies(this.#token, payload)) this.#goOnline();
      else this.#challenge();
    } else if (arg0 === auth.publicKey) {
      const key = parsePublicKey(payload);
      if (key) void this.#promptUser(key, this.#session.signal);
    }
  }

  async #promptUser(key: PublicKey, session: AbortSignal): Promise<void> {
    const { profile, prompts, keys } = this.#daemon;
    prompts.add(this);
    while (profile.current.authorization === "ignore") await profile.changed.next();
    try {
      await sleep(profile.current.authorizationDelayMs, session);
    } catch {
      return; // The host left, and the prompt went with it.
    }
    keys.remember(key);
    this.#goOnline();
  }

  #goOnline(): void {
    this.#phase = "online";
    this.#daemon.prompts.delete(this);
    this.#send("CNXN", this.#version, this.#maxPayload, toBytes(this.#daemon.banner));
  }

  #handleStreamPacket({ command, arg0: hostId, arg1: id, payload }: Packet): void {
    if (command === "OPEN") {
      this.#openService(hostId, toText(payload).replace(/\0+$/, ""));
      return;
    }
    const answerOpen = this.#opening.get(id);
    if (answerOpen) {
      this.#opening.delete(id);
      answerOpen(command === "OKAY" ? this.#addStream(id, hostId) : undefined);
      return;
    }
    const stream = this.#streams.get(id);
    if (command === "OKAY") stream?.acknowledge();
    else if (command === "WRTE") void stream?.receive(payload);
    else if (command === "CLSE") stream?.destroy();
  }

  #openService(hostId: number, name: string): void {
    this.#daemon.logRequest(name);
    const service = findService(name, this.#daemon, this);
    if (!service) {
      this.#send("CLSE", 0, hostId);
      return;
    }
    const id = ++this.#lastStreamId;
    this.#send("OKAY", id, hostId);
    const stream = this.#addStream(id, hostId);
    service(stream).catch((error: unknown) => {
      const hostLeft = stream.closed.aborted;
      stream.destroy();
      if (!hostLeft) throw error;
    });
  }

  #addStream(id: number, hostId: number): AdbStream {
    const send = (command: string, payload: Bytes): void => {
      if (this.#phase === "online") this.#send(command, id, hostId, payload);
    };
    const stream = new AdbStream(send, this.#maxPayload);
    this.#streams.set(id, stream);
    stream.closed.addEventListener("abort", () => this.#streams.delete(id));
    return stream;
  }

  #endSession(): void {
    this.#session.abort();
    this.#daemon.prompts.delete(this);
    for (const stream of this.#streams.values()) stream.destroy();
    for (const answerOpen of this.#opening.values()) answerOpen(undefined);
    this.#opening.clear();
    const { reverseTunnels } = this.#daemon.localSockets;
    for (const [name, { owner }] of reverseTunnels) if (owner === this) reverseTunnels.delete(name);
  }

  #send(command: string, arg0: number, arg1: number, payload = noBytes): void {
    const withChecksum = this.#version < firstVersionWithoutChecksums;
    this.#transport.send(encodeHeader({ command, arg0, arg1, payload }, withChecksum));
    if (payload.length > 0) this.#transport.send(payload);
  }
}
