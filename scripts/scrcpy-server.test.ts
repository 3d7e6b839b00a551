import { fileURLToPath } from "node:url";
import { afterEach, expect, test, vi } from "vitest";
import { ensureScrcpyServer } from "./scrcpy-server.ts";

afterEach(() => void vi.unstubAllEnvs());

test.each([fileURLToPath(import.meta.url), "no-such-file"])(
  "a named file without the pinned hash is refused",
  async (path) => {
    vi.stubEnv("TAPLINE_SCRCPY_SERVER", path);
    await expect(ensureScrcpyServer()).rejects.toThrow("is not scrcpy 3.3.3's server");
  },
);
