import { chromium, type Page } from "@playwright/test";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer as createHttpServer, type Server as HttpServer } from "node:http";
import { type AddressInfo, createServer, type Server, type Socket } from "node:net";
import { pipeline } from "node:stream";
import { createWebSocketStream, WebSocketServer } from "ws";
import { launchOptions } from "../../scripts/browser.ts";
import type { DemoControl } from "../../src/demo/control.ts";
import { checkProfile, type Profile } from "../../src/demo/profile.ts";
import { bundle } from "./bundle.ts";
import type { Relay } from "./relay-page.ts";

const loopback = "127.0.0.1";

export interface ServedPhone {
  port: number;
  /** Calls a method of the phone's control object. */
  control(method: keyof DemoControl, ...args: unknown[]): Promise<unknown>;
  /** Resolves when the browser has gone, whether through `close` or by itself. */
  stopped: Promise<void>;
  close: () => Promise<void>;
}

/**
 * Serves the demo phone as an ADB daemon on loopback TCP. Node has no canvas and no H.264, so the
 * phone runs in headless Chromium, and each TCP client is relayed to it over a WebSocket.
 */
export async function servePhone(
  options: { port?: number; profile?: Partial<Profile> } = {},
): Promise<ServedPhone> {
  const { port = 0, profile = {} } = options;
  checkProfile(profile);
  const cleanUps: (() => unknown)[] = [];
  const close = async (): Promise<void> => {
    for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
  };
  try {
    // The port comes first, so that a busy one is reported before the browser starts.
    const adbServer = createServer({ noDelay: true }, (client) => client.destroy());
    const adbPort = await listen(adbServer, port);
    cleanUps.push(() => adbServer.close());

    const pageServer = await createPageServer();
    const pageHost = `${loopback}:${await listen(pageServer, 0)}`;
    cleanUps.push(() => pageServer.close());

    // Signals are the caller's business; Playwright's own handlers would exit the process.
    const signals = { handleSIGINT: false, handleSIGTERM: false, handleSIGHUP: false };
    const browser = await chromium.launch({ ...launchOptions(), ...signals });
    cleanUps.push(() => browser.close());
    const stopped = new Promise<void>((resolve) => browser.on("disconnected", () => resolve()));
    const page = await browser.newPage();
    page.on("pageerror", (error) => console.error("Demo phone:", error));
    const [worker] = await Promise.all([page.waitForEvent("worker"), page.goto(`http://${pageHost}/`)]);
    await page.evaluate(() => (window as unknown as { relay: Relay }).relay.booted);

    const control: ServedPhone["control"] = (method, ...args) =>
      worker.evaluate(
        ([name, values]) => {
          const { demoPhone } = self as unknown as {
            demoPhone: Record<typeof name, (...args: unknown[]) => unknown>;
          };
          return demoPhone[name](...values);
        },
        [method, args] as const,
      );
    await control("configure", profile);
    cleanUps.push(relayClients(adbServer, pageServer, page, pageHost));
    return { port: adbPort, control, stopped, close };
  } catch (error) {
    await close();
    throw error;
  }
}

async function listen(server: Server, port: number): Promise<number> {
  try {
    await once(server.listen(port, loopback), "listening");
  } catch (error) {
    const reasons: Record<string, string> = {
      EADDRINUSE: "is already in use",
      EACCES: "needs more privileges",
    };
    const reason = reasons[(error as NodeJS.ErrnoException).code ?? ""];
    if (!reason) throw error;
    throw new Error(`Port ${port} ${reason}. Choose another, or port 0 for any free one.`, { cause: error });
  }
  return (server.address() as AddressInfo).port;
}

async function createPageServer(): Promise<HttpServer> {
  const files = new Map([
    ["/", '<!doctype html><title>Demo phone</title><script type="module" src="relay-page.js"></script>'],
    ["/relay-page.js", await bundle("relay-page.ts")],
    ["/demo-phone.js", await bundle("../../workers/demo-phone.ts")],
  ]);
  return createHttpServer(({ url = "" }, response) => {
    const type = url.endsWith(".js") ? "text/javascript" : "text/html";
    response
      .writeHead(files.has(url) ? 200 : 404, { "content-type": `${type}; charset=utf-8` })
      .end(files.get(url));
  });
}

/** Starts accepting clients. Returns the function that drops them all. */
function relayClients(adbServer: Server, pageServer: HttpServer, page: Page, pageHost: string): () => void {
  const clients = new Set<Socket>();
  // Each client waits under a random path, so no other page on this machine can take its place.
  const waiting = new Map<string, Socket>();
  new WebSocketServer({ server: pageServer }).on("connection", (webSocket, request) => {
    const url = request.url ?? "";
    const client = waiting.get(url);
    waiting.delete(url);
    if (!client) {
      webSocket.terminate();
      return;
    }
    webSocket.on("close", () => client.end());
    pipeline(client, createWebSocketStream(webSocket), client, () => webSocket.terminate());
  });
  adbServer.removeAllListeners("connection").on("connection", (client) => {
    const path = `/${randomUUID()}`;
    clients.add(client);
    waiting.set(path, client);
    client.on("error", () => client.destroy());
    client.on("close", () => {
      clients.delete(client);
      waiting.delete(path);
    });
    page
      .evaluate(
        (url) => (window as unknown as { relay: Relay }).relay.connect(url),
        `ws://${pageHost}${path}`,
      )
      .catch(() => client.destroy());
  });
  return () => clients.forEach((client) => client.destroy());
}
