import { defineConfig } from "vitest/config";
import { ensureScrcpyServer } from "./scripts/scrcpy-server.ts";

export default defineConfig(async () => ({
  resolve: { alias: [{ find: /^scrcpy-server\.bin/, replacement: await ensureScrcpyServer() }] },
  test: { include: ["{src,scripts}/**/*.test.ts"], testTimeout: 60_000, maxWorkers: "100%" },
}));
