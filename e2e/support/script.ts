import { expect, type Page } from "@playwright/test";
import type { Result } from "../../src/core/messages/errors.ts";
import { createScript } from "../../src/engine/testing/script.ts";

export type Script = ReturnType<typeof scriptOn>;

/** Tests also send what the published types forbid. */
interface Untyped {
  call(name: string, args: unknown): Promise<never>;
}

/** Calls `window.tapline` as another program would. */
export function scriptOn(page: Page) {
  const send = (name: string, args: unknown): Promise<Result<unknown>> =>
    page.evaluate(([command, values]) => (Reflect.get(window, "tapline") as Untyped).call(command, values), [
      name,
      args,
    ] as const);

  const script = createScript(send);
  const expectDevice = (info: Record<string, unknown>) =>
    expect.poll(async () => (await script.call("devices", {}))[0]).toMatchObject(info);

  return { ...script, expectDevice };
}
