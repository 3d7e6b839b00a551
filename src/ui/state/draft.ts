import { signal, type Signal } from "@preact/signals";

/** Text that survives a reload. Where the browser withholds storage, it lasts as long as the page. */
export function draft(name: string, initial = ""): Signal<string> {
  const key = keyOf(name);
  const text = signal(withStorage((storage) => storage.getItem(key)) ?? initial);
  text.subscribe((value) =>
    withStorage((storage) => (value === initial ? storage.removeItem(key) : storage.setItem(key, value))),
  );
  return text;
}

/** A draft that also follows what other tabs write. */
export function sharedDraft(name: string, initial: string): Signal<string> {
  const text = draft(name, initial);
  addEventListener("storage", ({ key, newValue }) => {
    if (key === keyOf(name)) text.value = newValue ?? initial;
  });
  return text;
}

export function hasDraft(name: string): boolean {
  return withStorage((storage) => storage.getItem(keyOf(name))) !== null;
}

function keyOf(name: string): string {
  return `tapline.draft.${name}`;
}

/** Null where the browser withholds storage. */
export function withStorage<Value>(use: (storage: Storage) => Value): Value | null {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}
