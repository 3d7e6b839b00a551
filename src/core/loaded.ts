import { createError } from "./messages/errors.ts";

/** Wraps an `import()`, so that a file that cannot be fetched gives an error that says what to do. */
export function loaded<Module>(loading: Promise<Module>): Promise<Module> {
  return loading.catch(() => {
    throw createError("engine.notLoaded");
  });
}
