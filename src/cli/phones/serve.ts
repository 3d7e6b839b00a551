import { deferred, ignoreErrors, whenAborted } from "../../core/async/abort.ts";
import { windowBridgeUrl } from "../../core/built-in-bridge.ts";
import { hasDisplay } from "../browser/launch.ts";
import { claimProfile } from "../browser/profile.ts";
import { withWindow, type TaplineWindow } from "../browser/window.ts";
import { duringSetup, SetupError } from "../exit.ts";
import { watchForInterruption } from "../interruption.ts";
import { say } from "../messages/say.ts";
import { PageServer } from "../page-server.ts";
import { print, tell } from "../terminal.ts";
import { adbServerPort, isListening } from "./adb-server.ts";
import { serverDevices } from "./list.ts";

interface ServeOptions {
  port: number;
  open: boolean;
  adb?: boolean;
  origin?: string[];
}

export async function serve({ port, open, adb = false, origin }: ServeOptions): Promise<void> {
  if (origin && !adb) throw new SetupError(say("serve.originNeedsAdb"));
  const adbPort = adb ? adbServerPort() : undefined;
  if (adbPort && !(await isListening(adbPort)))
    throw new SetupError(say("adb.notRunning", { port: adbPort }));
  const opensWindow = open && hasDisplay;
  if (opensWindow) await duringSetup(requireProfile);

  const server = await PageServer.start(port);
  try {
    const interrupted = watchForInterruption();
    if (adbPort) server.bridge.relayTo(adbPort);
    server.bridge.allowOrigins(origin ?? []);
    print(say("serve.address", { url: `http://localhost:${server.port}/` }));
    if (adb && (origin || !opensWindow)) print(say("serve.bridge", { url: server.bridge.address }));
    if (open && !hasDisplay) tell(say("serve.noDisplay"), "warning");
    if (opensWindow) await showWindow(server, adb, interrupted);
    else await new Promise<void>((end) => whenAborted(interrupted, end));
  } finally {
    server.close();
  }
}

/** In a temporary profile, all that the person saved would be lost. */
async function requireProfile(): Promise<void> {
  const profile = await claimProfile();
  if (!profile) throw new SetupError(say("serve.profileBusy"));
  await profile.release();
}

function showWindow(server: PageServer, hasAdb: boolean, interrupted: AbortSignal): Promise<void> {
  return withWindow({ server }, async (window) => {
    const ended = untilClosed(window, interrupted);
    // A phone that does not answer must not keep the person from leaving.
    await Promise.race([
      ended,
      duringSetup(() => connectKnown(window, hasAdb)).then(() => tell(say("serve.opened"))),
    ]);
    await ended;
  });
}

function untilClosed({ context }: TaplineWindow, interrupted: AbortSignal): Promise<void> {
  const ended = deferred();
  // On macOS the browser outlives its last window.
  const onTabClosed = (): void => {
    if (context.pages().length === 0) ended.resolve();
  };
  for (const page of context.pages()) page.on("close", onTabClosed);
  context.on("page", (page) => page.on("close", onTabClosed));
  context.on("close", () => ended.resolve());
  whenAborted(interrupted, ended.resolve);
  return ended.promise;
}

async function connectKnown(window: TaplineWindow, hasAdb: boolean): Promise<void> {
  const { link, page } = window;
  // Listing first explains a port on which something else listens.
  if (hasAdb) await serverDevices(window);
  else await link.call("forget_bridge", { url: windowBridgeUrl });
  await link.call("connect_known", {});
  if (!hasAdb) return;
  await link.call("add_adb_server", { url: windowBridgeUrl });
  await page.evaluate("location.hash = '#/phones'");
  // The list is below the fold in a small window.
  void ignoreErrors(() => page.locator(".server-devices").first().scrollIntoViewIfNeeded());
}
