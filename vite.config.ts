import { defineConfig } from "vite";
import { ensureScrcpyServer } from "./scripts/scrcpy-server.ts";

export default defineConfig(async () => ({
  base: "./",
  resolve: { alias: [{ find: /^scrcpy-server\.bin/, replacement: await ensureScrcpyServer() }] },
  worker: { format: "es" as const },
  build: { target: "es2023" },
}));
