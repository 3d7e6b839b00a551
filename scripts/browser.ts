import { chromium, type LaunchOptions } from "@playwright/test";
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { findBrowser } from "../src/cli/browser/find-browser.ts";
import { browserFlags } from "../src/cli/browser/flags.ts";

/** Finds Chrome or Chromium, and installs one when there is none. */
export function ensureBrowser(): string {
  const found = findBrowser(chromium.executablePath());
  if (found) return found;
  const command = isRootOnDebian()
    ? "apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y chromium"
    : "npx playwright install chromium";
  console.error(`No Chrome or Chromium found. Running: ${command}`);
  spawnSync(command, { shell: true, stdio: ["inherit", process.stderr, "inherit"] });
  const installed = findBrowser(chromium.executablePath());
  if (installed) return installed;
  throw new Error("No browser could be installed. Install Chrome, or set TAPLINE_CHROME to its path.");
}

export function launchOptions(): LaunchOptions & { args: string[] } {
  return {
    executablePath: ensureBrowser(),
    args: [
      "--disable-quic",
      ...browserFlags,
      // Only loopback names resolve, so no page, worker or background service can reach another host.
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1",
    ],
  };
}

// Ubuntu also has /etc/debian_version, but its chromium package is a snap.
function isRootOnDebian(): boolean {
  if (process.getuid?.() !== 0 || !existsSync("/etc/os-release")) return false;
  return /^ID=debian$/m.test(readFileSync("/etc/os-release", "utf8"));
}
