import { defineConfig, type ViteUserConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";
import { phoneProgramAliases } from "./scripts/phone-programs.ts";

const runFirst = [
  // These start a shell hundreds of times, which is slow once the process has grown large.
  "src/android/command.test.ts",
  "src/demo/shell/shell.test.ts",
  // In a fresh checkout Vitest takes the largest files to be the slowest. These are small, and would keep one core busy at the end.
  "src/engine/scenarios/slow-lists.test.ts",
  "src/eval/shortest.test.ts",
  "src/vision/corpus.test.ts",
];

class Sequencer extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const first = runFirst.flatMap((path) => files.filter(({ moduleId }) => moduleId.endsWith(path)));
    return [...new Set([...first, ...(await super.sort(files))])];
  }
}

const tests = "{src,scripts}/**/*.test.ts";
const mockingTests = "{src,scripts}/**/*.isolated.test.ts";

export default defineConfig(async (): Promise<ViteUserConfig> => ({
  resolve: { alias: await phoneProgramAliases() },
  test: {
    testTimeout: 60_000,
    maxWorkers: "100%",
    sequence: { sequencer: Sequencer },
    setupFiles: "src/core/testing/reset-globals.ts",
    projects: [
      // Loading and warming up the engine for each file would take a third of the time. The set-up resets what is shared.
      { extends: true, test: { name: "shared", include: [tests], exclude: [mockingTests], isolate: false } },
      // In a shared process, a mock would miss the modules that are already loaded, and reach the files that run later.
      { extends: true, test: { name: "isolated", include: [mockingTests] } },
    ],
  },
}));
