import type { LocalSockets, Socket } from "../io/socket.ts";

export interface ReverseHost {
  openToHost(address: string): Promise<Socket | undefined>;
}

/** Carries out a `reverse:` request and returns the reply. */
export function answerReverseRequest(request: string, sockets: LocalSockets, host: ReverseHost): string {
  const tunnels = sockets.reverseTunnels;
  if (request === "list-forward") {
    return withLength(
      [...tunnels].map(([name, { hostAddress }]) => `host ${name} ${hostAddress}\n`).join(""),
    );
  }
  if (request === "killforward-all") {
    tunnels.clear();
    return "OKAY";
  }
  if (request.startsWith("killforward:")) {
    const name = request.slice("killforward:".length);
    return tunnels.delete(name) ? "OKAY" : fail(`listener '${name}' not found`);
  }
  const [, noRebind, name, hostAddress] = /^forward:(norebind:)?([^;]+);([^;]+)$/.exec(request) ?? [];
  if (!name || !hostAddress) return fail(`bad forward: ${request}`);
  if (noRebind && tunnels.has(name)) return fail("cannot rebind existing socket");
  tunnels.set(name, { owner: host, hostAddress, connect: () => host.openToHost(hostAddress) });
  return "OKAY";
}

function fail(reason: string): string {
  return `FAIL${withLength(reason)}`;
}

function withLength(text: string): string {
  return text.length.toString(16).padStart(4, "0") + text;
}
