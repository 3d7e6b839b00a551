import type { Pipe, Sink } from "./pipe.ts";

/** The phone's end of a two-way stream to the host. */
export interface Socket extends Sink {
  readonly input: Pipe;
  /** Aborts when either side has closed the stream, or the connection is lost. */
  readonly closed: AbortSignal;
  /** Sends what is still buffered, then closes. */
  close(): void;
}

/** The abstract socket namespace, where a process on the phone and adbd's tunnels meet. */
export class LocalSockets {
  /** Names that a process listens on, for `localabstract:` requests from the host. */
  readonly listeners = new Map<string, (socket: Socket) => void>();
  /** Names that adbd listens on, each leading to a service on the host. */
  readonly reverseTunnels = new Map<string, ReverseTunnel>();
}

export interface ReverseTunnel {
  /** The ADB connection that asked for it. The tunnel ends with that connection. */
  owner: object;
  hostAddress: string;
  /** Resolves to undefined when the host refuses. */
  connect(): Promise<Socket | undefined>;
}
