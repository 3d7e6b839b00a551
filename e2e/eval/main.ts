import { writeFileSync } from "node:fs";
import type { EvalReport } from "../../src/core/eval.ts";
import { drawTasks } from "../../src/eval/suite.ts";
import { heading, resultLines, totalLines } from "./lines.ts";
import { readOptions, usage, type Options } from "./options.ts";
import { runSuite } from "./run-suite.ts";

async function builtFolder(): Promise<string> {
  if (process.env.TAPLINE_DIST) return process.env.TAPLINE_DIST;
  console.error("Building Tapline…");
  const { build } = await import("vite");
  await build({ logLevel: "error" });
  return "dist";
}

async function run({ request, jsonFile }: Extract<Options, { wants: "run" }>): Promise<void> {
  const folder = await builtFolder();
  const stopping = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => stopping.abort());
  let printed: number | undefined;
  function onReport(report: EvalReport): void {
    if (printed === undefined) console.log(heading(report));
    for (const result of report.results.slice(printed)) console.log(resultLines(result));
    printed = report.results.length;
    // Each time, so that what was paid for outlasts a crash.
    if (jsonFile) writeFileSync(jsonFile, `${JSON.stringify(report, null, 2)}\n`);
  }
  const report = await runSuite(folder, request, { onReport, stopped: stopping.signal });
  if (report.results.length > 0) console.log(totalLines(report));
  if (report.error) console.error(`The suite ended early. ${report.error.message}`);
  if (report.error?.code === "model_unauthorized") console.error("Here, the key comes from TAPLINE_API_KEY.");
  if (report.error?.messageKey === "model.cors")
    console.error("Here, the port differs from run to run, so allow every port of that address.");
  if (report.status !== "finished") process.exitCode = 1;
}

let options: Options | undefined;
try {
  options = readOptions(process.argv.slice(2), process.env);
  if (options.wants === "run") await run(options);
  else if (options.wants === "help") console.log(usage);
  else
    for (const { id, kind, prompt, followUp } of drawTasks(options.seed, options.only))
      console.log(`${id.padEnd(18)}${kind.padEnd(13)}${prompt}${followUp ? ` Then: ${followUp}` : ""}`);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  if (!options) console.error("See: npm run eval -- --help");
  process.exitCode = options ? 1 : 2;
}
