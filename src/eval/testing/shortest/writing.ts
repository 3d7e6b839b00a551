import {
  finish,
  key,
  open,
  route,
  sendByLabels,
  sendByPoints,
  sequence,
  tap,
  type,
  writeByLabels,
  writeByPoints,
} from "./replies.ts";
import type { Solutions, View } from "./view.ts";

/** Sends the task's quoted text to the person whom the pattern finds in the task. */
export function message(recipient: RegExp): Solutions {
  return {
    *release(view) {
      yield open("Messages");
      yield* sendByPoints(view, view.told(recipient), view.quoted[0]!);
      yield finish();
    },
    today: route((view) => sendByLabels(view.told(recipient), view.quoted[0]!)),
  };
}

const twoTexts = ({ quoted }: View) => quoted as [string, string];

export const writing: Record<string, Solutions> = {
  "chinese-note": {
    *release(view) {
      yield* writeByPoints(view, ...twoTexts(view));
      yield finish();
    },
    today: route((view) => writeByLabels(...twoTexts(view))),
  },

  "emoji-message": message(/send (\w+) exactly/),

  "fill-form": {
    *release(view) {
      const [name, story] = twoTexts(view);
      yield open("Lab");
      yield view.tap("Form");
      yield sequence(view.type("Name", name), key("tab"), type(story));
      yield finish();
    },
    today: route(({ quoted: [name, story] }) => [
      open("Lab"),
      tap("Form"),
      type(name!, { label: "Name" }),
      type(story!, { label: "Story" }),
    ]),
  },

  "rewrite-note": {
    *release(view) {
      const [title, body] = twoTexts(view);
      yield open("Notes");
      yield view.tap(title);
      yield sequence(view.type("Note", body, { replace: true }), view.tap("Save"));
      yield finish();
    },
    today: route(({ quoted: [title, body] }) => [
      open("Notes"),
      tap(title!),
      type(body!, { label: "Note", replace: true }),
      tap("Save"),
    ]),
  },

  "canvas-chat": {
    *release(view) {
      yield open("Sketch");
      yield view.type("Say something", view.quoted[0]!, { submit: true });
      yield finish();
    },
    // A canvas has no labels, but Tab reaches its only field. Its text cannot be read back, so the claim needs a look.
    *today(view) {
      yield sequence(open("Sketch"), key("tab"), type(view.quoted[0]!, { submit: true }));
      yield finish();
    },
  },
};
