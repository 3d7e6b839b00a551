import { createError } from "../core/messages/errors.ts";

/** Wraps the `import()` of the demo phone or the task suite, so that a missing file gives an error that says what to do. */
export function onDemand<Module>(loading: Promise<Module>): Promise<Module> {
  return loading.catch(() => {
    throw createError("engine.notLoaded");
  });
}
