import { IDBFactory } from "fake-indexeddb";
import { afterAll, vi } from "vitest";
import { diagnostics } from "../async/diagnostic-log.ts";

// Test files share a process, so each leaves it as it found it.
afterAll(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
  vi.unstubAllEnvs();
  globalThis.indexedDB = new IDBFactory();
  (diagnostics.entries as unknown[]).length = 0;
});
