import { chromium, type Browser, type Page } from "@playwright/test";
import { launchOptions } from "../../scripts/browser.ts";
import type { Result } from "../../src/core/messages/errors.ts";
import type { EvalReport } from "../../src/core/eval.ts";
import type { CommandArguments } from "../../src/engine/api.ts";
import { serveFolder } from "../support/static-server.ts";

type Request = CommandArguments<"start_eval">;

interface Watcher {
  /** Hears each new state of the report. */
  onReport: (report: EvalReport) => void;
  stopped: AbortSignal;
}

/** Runs the suite in a build of the page, under the browser's ordinary rules, CORS included. */
export async function runSuite(
  folder: string,
  request: Request,
  { onReport, stopped }: Watcher,
): Promise<EvalReport> {
  const site = await serveFolder(folder);
  let browser: Browser | undefined;
  try {
    browser = await launchFor(new URL(request.model.baseUrl));
    const page = await browser.newPage({ serviceWorkers: "block" });
    await page.goto(site.url);
    let report = await call(page, "start_eval", request);
    // If the browser is gone, the loop below says so.
    const stop = (): void => void call(page, "stop_eval", {}).catch(() => undefined);
    stopped.addEventListener("abort", stop);
    if (stopped.aborted) stop();
    for (;;) {
      onReport(report);
      if (report.status !== "running") return report;
      report = await call(page, "eval_report", { after: report.revision });
    }
  } finally {
    await Promise.all([browser?.close(), site.close()]);
  }
}

/** The tests' browser, which reaches only this computer, with the model's host let through. */
function launchFor({ hostname }: URL): Promise<Browser> {
  const { args, ...options } = launchOptions();
  const host = hostname.replace(/^\[|\]$/g, "");
  return chromium.launch({
    ...options,
    args: args.map((arg) => (arg.startsWith("--host-resolver-rules=") ? `${arg}, EXCLUDE ${host}` : arg)),
    handleSIGINT: false,
    handleSIGTERM: false,
  });
}

async function call(page: Page, name: string, args: object): Promise<EvalReport> {
  const result = await page.evaluate(
    ([command, values]) => {
      const tapline = Reflect.get(window, "tapline") as {
        call: (...args: unknown[]) => Promise<Result<EvalReport>>;
      };
      return tapline.call(command, values);
    },
    [name, args] as const,
  );
  if (!result.ok) throw new Error(result.error.message);
  return result.value;
}
