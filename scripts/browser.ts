import { chromium, type LaunchOptions } from "@playwright/test";
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { findOnPath } from "./programs.ts";

const usualPlaces = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "/opt/google/chrome/chrome",
  ...[process.env.PROGRAMFILES, process.env["PROGRAMFILES(X86)"], process.env.LOCALAPPDATA].flatMap(
    (folder) => (folder ? [join(folder, "Google", "Chrome", "Application", "chrome.exe")] : []),
  ),
];

export function findBrowser(): string | undefined {
  const chosen = process.env.TAPLINE_CHROME;
  if (chosen) {
    if (existsSync(chosen)) return chosen;
    throw new Error(`TAPLINE_CHROME names ${chosen}, which does not exist. Correct it or unset it.`);
  }
  return (
    findOnPath("google-chrome", "google-chrome-stable", "chromium", "chromium-browser", "chrome") ??
    [...usualPlaces, chromium.executablePath()].find(existsSync)
  );
}

/** Finds Chrome or Chromium, and installs one when there is none. */
export function ensureBrowser(): string {
  const found = findBrowser();
  if (found) return found;
  const command = isRootOnDebian()
    ? "apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y chromium"
    : "npx playwright install chromium";
  console.error(`No Chrome or Chromium found. Running: ${command}`);
  spawnSync(command, { shell: true, stdio: "inherit" });
  const installed = findBrowser();
  if (installed) return installed;
  throw new Error("No browser could be installed. Install Chrome, or set TAPLINE_CHROME to its path.");
}

const unwantedFeatures = [
  // Each new window would start renderers for parts of the browser's own toolbar, a fifth of a short test's time.
  ...[
    "InitialWebUI",
    "WebUIReloadButton",
    "WebUIOmniboxPopup",
    "WebUIOmniboxAimPopup",
    "WebUIOmniboxFullPopup",
  ],
  ...["PreloadTopChromeWebUI", "SpareRendererForSitePerProcess"],
  // The switch replaces Playwright's own, which has these.
  ...["AimEnabled", "AvoidCorsURLLoaderRestartOnRedirect", "AvoidUnnecessaryBeforeUnloadCheckSync"],
  ...["DestroyProfileOnBrowserClose", "HttpsFirstBalancedModeAutoEnable", "HttpsUpgrades", "LensOverlay"],
  ...["MediaRouter", "NetworkTimeServiceQuerying", "OptimizationHints", "PaintHolding", "PreconnectToSearch"],
  ...["SuppressFullscreenFromUnfocusedView", "ThirdPartyStoragePartitioning"],
];

export function launchOptions(): LaunchOptions & { args: string[] } {
  return {
    executablePath: ensureBrowser(),
    args: [
      "--disable-quic",
      `--disable-features=${unwantedFeatures.join(",")}`,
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
