import { createError } from "./messages/errors.ts";

/** Wraps an `import()` of the engine's, so that a file that cannot be fetched is a fault that says what to do. */
export function loaded<Module>(loading: Promise<Module>): Promise<Module> {
  return loading.catch(() => {
    throw createError("engine.notLoaded");
  });
}
