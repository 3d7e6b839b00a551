import type { Pipe, Sink } from "./pipe.ts";

/** This is the phone's end of a two-way stream to the host. */
export interface Socket extends Sink {
  readonly input: Pipe;
  /** Aborts when either side has closed the stream, or the connection is lost. */
  readonly closed: AbortSignal;
  /** Sends what is still buffered, then closes. */
  close(): void;
}

/** Simulates the abstract socket namespace, which connects processes on the phone to adbd's tunnels. */
export class LocalSockets {
  /** Processes listen on these names for `localabstract:` requests from the host. */
  readonly listeners = new Map<string, (socket: Socket) => void>();
  /** adbd listens on these names, and each leads to a service on the host. */
  readonly reverseTunnels = new Map<string, ReverseTunnel>();
}

export interface ReverseTunnel {
  /** This ADB connection asked for the tunnel, which ends when it does. */
  owner: object;
  hostAddress: string;
  /** Resolves to undefined when the host refuses. */
  connect(): Promise<Socket | undefined>;
}
