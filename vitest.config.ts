import { defineConfig } from "vitest/config";
import { phoneProgramAliases } from "./scripts/phone-programs.ts";

export default defineConfig(async () => ({
  resolve: { alias: await phoneProgramAliases() },
  test: {
    include: ["{src,scripts}/**/*.test.ts"],
    testTimeout: 60_000,
    maxWorkers: "100%",
    // Loading and warming up the engine for each file would take a third of the time. The set-up resets what is shared.
    isolate: false,
    setupFiles: "src/core/testing/reset-globals.ts",
  },
}));
