import { parseArgs } from "node:util";
import type { Profile } from "../../src/demo/profile.ts";
import { servePhone } from "./serve.ts";

const usage = `Usage: npm run phone -- [--port N] [--size WIDTHxHEIGHT] [--max-fps N]

Serves the demo phone as an ADB daemon on 127.0.0.1.
  --port     TCP port; 0 picks a free one (default 5555)
  --size     screen size in pixels (default 1080x2400)
  --max-fps  most video frames per second (default 30)`;

function wholeNumber(option: string, text: string, least: number, most: number): number {
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new Error(`${option} must be a whole number from ${least} to ${most}, not "${text}".`);
}

function parseSize(text: string): Partial<Profile> {
  const match = /^(\d+)x(\d+)$/.exec(text);
  if (!match) throw new Error(`--size must look like 360x800, not "${text}".`);
  return { width: Number(match[1]), height: Number(match[2]) };
}

async function main(): Promise<void> {
  const { values } = parseArgs({
    options: {
      port: { type: "string", default: "5555" },
      size: { type: "string" },
      "max-fps": { type: "string" },
      help: { type: "boolean" },
    },
  });
  if (values.help) {
    console.log(usage);
    return;
  }
  const port = wholeNumber("--port", values.port, 0, 65535);
  const profile = values.size === undefined ? {} : parseSize(values.size);
  if (values["max-fps"] !== undefined) profile.maxFps = wholeNumber("--max-fps", values["max-fps"], 1, 120);

  const interrupted = new Promise<"interrupted">((resolve) => {
    for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => resolve("interrupted"));
  });
  const phone = await servePhone({ port, profile });
  console.log(`The demo phone is listening on 127.0.0.1:${phone.port}. Press Ctrl+C to stop it.`);
  const reason = await Promise.race([interrupted, phone.stopped]);
  await phone.close();
  if (reason !== "interrupted") throw new Error("The browser that runs the demo phone has exited.");
}

try {
  await main();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
