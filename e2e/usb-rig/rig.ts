import { chromium } from "@playwright/test";
import { join } from "node:path";
import { servePhone } from "../phone-server/serve.ts";
import { startStandInModel } from "../support/stand-in-model.ts";
import { serveFolder } from "../support/static-server.ts";
import { startVm } from "./vm.ts";

/** guest/policy.json grants the phone to exactly this origin. */
const appUrl = new URL("http://localhost:8080/");
/** Where guest/init points the USB relay. */
const adbPort = 5555;
/** The emulated processor decodes every frame, so there are few and they are small. */
const phoneProfile = { width: 288, height: 640, maxFps: 5, transitionMs: 0 };

/** How long the test waits for the emulated browser. The product's own limits are untouched. */
export const patienceMs = 120_000;

export interface Folders {
  app: string;
  image: string;
  logs: string;
}

export type Rig = Awaited<ReturnType<typeof startRig>>;

/** Starts the servers and the guest, and gives a blank page in the guest's browser. The phone is unplugged. */
export async function startRig(folders: Folders, onTearDown: (cleanUp: () => Promise<void>) => void) {
  const site = await serveFolder(folders.app);
  onTearDown(site.close);
  const model = await startStandInModel();
  onTearDown(() => model.close());
  const phone = await servePhone({ profile: phoneProfile });
  onTearDown(() => phone.close());

  // The stand-in keeps its port in the guest, so its URL is the same on both sides.
  const modelPort = Number(new URL(model.baseUrl).port);
  const vm = await startVm({
    imageFolder: folders.image,
    consoleLog: join(folders.logs, "console.log"),
    forwards: [
      { guestPort: Number(appUrl.port), hostPort: site.port },
      { guestPort: modelPort, hostPort: modelPort },
      { guestPort: adbPort, hostPort: phone.port },
    ],
  });
  onTearDown(() => vm.stop());
  await vm.run(`expose ${appUrl.port}; expose ${modelPort}; start_browser`);

  const browser = await chromium.connectOverCDP(vm.cdpUrl, { timeout: patienceMs });
  onTearDown(() => browser.close());
  const page = await browser.contexts()[0]!.newPage();
  page.setDefaultTimeout(patienceMs);
  // Painting a spinner in software would take the processor from the video.
  await page.emulateMedia({ reducedMotion: "reduce" });
  const pageErrors: string[] = [];
  page.on("pageerror", (error) => pageErrors.push(error.stack ?? error.message));

  return { appUrl: appUrl.href, page, pageErrors, model, phone, vm };
}
