import { findImportCycles } from "./import-cycles.ts";

for (const cycle of findImportCycles("src")) {
  console.error("These files import each other. Move what they share into a file of its own.");
  console.error(`  ${cycle.join("\n  → ")}`);
  process.exitCode = 1;
}
