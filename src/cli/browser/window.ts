import { abortable, ignoreErrors } from "../../core/async/abort.ts";
import { duringSetup, messageOf } from "../exit.ts";
import { quitting } from "../interruption.ts";
import { say } from "../messages/say.ts";
import { PageServer, windowHost } from "../page-server.ts";
import { restoreSettings } from "../phones/restore.ts";
import { tell } from "../terminal.ts";
import { hasDisplay, launchBrowser } from "./launch.ts";
import { PageLink } from "./page-link.ts";
import { claimProfile, removeAbandonedProfiles, temporaryProfile } from "./profile.ts";
import type { TaplineWindow } from "./tapline-window.ts";

export type { TaplineWindow };

const handBackMs = 20_000;

export interface WindowOptions {
  headless?: boolean | undefined;
  /** It keeps nothing, and has nothing that was saved. */
  isTemporary?: boolean;
  /** One that the caller has started, and closes. */
  server?: PageServer;
}

export async function openWindow(options: WindowOptions): Promise<TaplineWindow> {
  const cleanUps: (() => unknown)[] = [];
  // A clean-up that opens the page again adds more.
  const cleanUpAll = async (): Promise<void> => {
    while (cleanUps.length > 0) await ignoreErrors(async () => await cleanUps.pop()?.());
  };
  let closing: Promise<void> | undefined;
  const close = (): Promise<void> => (closing ??= cleanUpAll());
  try {
    return await duringSetup(async () => {
      const server = options.server ?? (await PageServer.start());
      if (!options.server) cleanUps.push(() => server.close());
      await ignoreErrors(removeAbandonedProfiles);
      const own = options.isTemporary ? undefined : await claimProfile();
      const profile = own ?? (await temporaryProfile());
      cleanUps.push(profile.release);
      let isHandedBack = false;

      async function openPage(isVisible: boolean): Promise<TaplineWindow> {
        const browser = await launchBrowser({ profileFolder: profile.folder, server, isVisible });
        cleanUps.push(browser.close);
        const { context } = browser;
        const page = context.pages()[0] ?? (await context.newPage());
        const link = await PageLink.open(page, `http://${windowHost}/`);
        cleanUps.push(async () => {
          await withPatience(link.call("hand_back_phones", {}));
          isHandedBack = true;
        });
        return { link, page, context, server, isVisible, hasOwnProfile: own !== undefined, close };
      }

      const mayBeUnrestored = (): boolean => !isHandedBack && server.bridge.hasHadPhones;
      const warn = (reason: unknown): void =>
        tell(say("phones.mayBeUnrestored", { reason: messageOf(reason) }), "warning");
      const onQuit = (): void => {
        if (mayBeUnrestored()) warn(quitting.reason);
      };
      quitting.addEventListener("abort", onQuit);
      cleanUps.push(() => quitting.removeEventListener("abort", onQuit));

      // A page that has gone cannot hand its phones back, so a new one does it. This profile knows which they are.
      cleanUps.push(async () => {
        if (quitting.aborted || !mayBeUnrestored()) return;
        await openPage(false)
          .then((window) => withPatience(restoreSettings(window)))
          .catch((error: unknown) => quitting.aborted || warn(error));
      });
      return openPage(hasDisplay && !options.headless);
    });
  } catch (error) {
    await close();
    throw error;
  }
}

/** A page that hangs, or shows a dialog, must not keep the command from ending. */
function withPatience(work: Promise<unknown>): Promise<unknown> {
  return abortable(work, AbortSignal.timeout(handBackMs));
}

export async function withWindow<Value>(
  options: WindowOptions,
  work: (window: TaplineWindow) => Promise<Value>,
): Promise<Value> {
  const window = await openWindow(options);
  try {
    return await work(window);
  } finally {
    await window.close();
  }
}
