// Turns off Wi-Fi on Tapline's demo phone. It needs only Playwright and tapline.d.ts.
//
//   npm run example -- http://localhost:4173/
//
// It drives the installed Google Chrome, or the browser at the path in TAPLINE_CHROME.
import { chromium, type Page } from "@playwright/test";
import type { CommandArguments, CommandName, CommandValue } from "../tapline.d.ts";

/** Calls one command in the page, and throws its error. */
async function call<Name extends CommandName>(
  page: Page,
  name: Name,
  args: CommandArguments<Name>,
): Promise<CommandValue<Name>> {
  const request: [CommandName, CommandArguments<CommandName>] = [name, args];
  const result = await page.evaluate((request) => window.tapline.call(...request), request);
  if (result.ok) return result.value;
  const { code, message, recovery } = result.error;
  throw new Error(`${name} gave ${code} (recovery: ${recovery}). ${message}`);
}

async function turnOffWifi(page: Page): Promise<string> {
  const { deviceId } = await call(page, "connect", { kind: "demo" });
  const { sessionId } = await call(page, "open_session", {
    deviceIds: [deviceId],
    objective: "Turn off Wi-Fi",
  });

  for (const label of ["Settings", "Network & internet", "Internet", "Wi-Fi"]) {
    const { observationId, elements } = await call(page, "observe", { sessionId, elements: true });
    const target = elements?.find((element) => element.label === label);
    if (!target) throw new Error(`"${label}" is not on the screen.`);
    const action = { action: "tap", element: target.id } as const;
    const { verdict } = await call(page, "act", { sessionId, observationId, action });
    console.log(`Tapped ${label}: ${verdict.status}`);
  }

  // A tap that changed the screen is not yet proof, so read the switch.
  const { observationId, elements } = await call(page, "observe", { sessionId, elements: true });
  const isOff = elements?.some(({ label, checked }) => label === "Wi-Fi" && checked === false);
  const { outcome } = await call(page, "close_session", {
    sessionId,
    outcome: isOff ? "completed" : "failed",
    summary: isOff ? "Wi-Fi is off." : "Wi-Fi is still on.",
    evidenceObservationIds: [observationId],
  });
  return outcome ?? "unknown";
}

const [url = "http://localhost:4173/"] = process.argv.slice(2);
const executablePath = process.env.TAPLINE_CHROME;
const browser = await chromium.launch(executablePath ? { executablePath } : { channel: "chrome" });
try {
  const page = await browser.newPage();
  await page.goto(url);
  const outcome = await turnOffWifi(page);
  console.log(`Outcome: ${outcome}`);
  if (outcome !== "completed") process.exitCode = 1;
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
} finally {
  await browser.close();
}
