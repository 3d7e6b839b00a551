import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "vite";
import { checks } from "./checks.ts";
import { ensureGuestImage } from "./guest-image.ts";
import { type Folders, type Rig, startRig } from "./rig.ts";

const root = fileURLToPath(new URL("../../", import.meta.url));
const cache = join(root, ".cache", "usb-rig");
const folders: Folders = { app: join(cache, "app"), image: join(cache, "guest"), logs: join(cache, "logs") };
const cleanUps: (() => Promise<void>)[] = [];
let passed = 0;

// Exiting runs the handlers that end QEMU and the demo phone's browser.
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => process.exit(1));

try {
  ensureGuestImage(folders.image);
  rmSync(folders.logs, { recursive: true, force: true });
  mkdirSync(folders.logs, { recursive: true });
  await build({ root, logLevel: "warn", build: { outDir: folders.app, emptyOutDir: true } });
  console.log("Booting the guest and its browser.");
  await runChecks(await startRig(folders, (cleanUp) => cleanUps.push(cleanUp)));
} catch (error) {
  console.error(describe(error));
}
for (const cleanUp of cleanUps.reverse()) await cleanUp().catch((error: unknown) => console.error(error));

// A check that was never reached counts as failed.
const failed = Object.keys(checks).length - passed;
console.log(`Took ${process.uptime().toFixed(0)} s.`);
console.log(`${passed} passed, ${failed} failed`);
process.exitCode = failed === 0 ? 0 : 1;

/** Stops at the first failure, since each check builds on the last. */
async function runChecks(rig: Rig) {
  for (const [name, check] of Object.entries(checks)) {
    const start = performance.now();
    const report = (verdict: string) =>
      console.log(`${verdict} ${name} (${((performance.now() - start) / 1000).toFixed(1)} s)`);
    try {
      await check(rig);
    } catch (error) {
      report("FAIL");
      await saveEvidence(rig);
      throw error;
    }
    passed++;
    report("ok  ");
  }
}

async function saveEvidence({ page, phone, vm }: Rig) {
  const evidence = {
    "page.txt": () => page.locator("body").ariaSnapshot(),
    "phone.json": async () => {
      const [state, commands] = [await phone.control("state"), await phone.control("commandLog")];
      return JSON.stringify({ state, commands }, null, 2);
    },
    "guest.log": () => vm.run("cat /tmp/relay.log; grep -v dbus /tmp/chromium.log; dmesg | tail -n 20"),
  };
  for (const [name, read] of Object.entries(evidence)) {
    writeFileSync(join(folders.logs, name), await read().catch(describe));
  }
  console.error(`The state of the page, the phone and the guest is in ${folders.logs}.`);
}

function describe(error: unknown) {
  return error instanceof Error ? error.message : String(error);
}
