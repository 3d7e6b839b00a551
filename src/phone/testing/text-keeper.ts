import type { ClipKeeper } from "../input/clip-keeper.ts";

/** The clipboard helper of an in-memory phone, whose clips are plain text. */
export function textKeeper(get: () => string | null, set: (text: string) => void): ClipKeeper {
  let held = "";
  return {
    prepare: () => undefined,
    onExit: () => Promise.resolve(),
    save(ours) {
      const text = get();
      if (text === null || ours.includes(text)) return Promise.resolve(text === null ? "empty" : "ours");
      held = text;
      return Promise.resolve("saved");
    },
    restore() {
      set(held);
      return Promise.resolve(true);
    },
  };
}
