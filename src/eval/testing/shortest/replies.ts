import type { Reply, Solution, Solutions, View } from "./view.ts";

export const open = (app: string): Reply => ({ action: "open_app", app });
export const url = (address: string): Reply => ({ action: "open_url", url: address });
export const link = (id: string, params?: object): Reply => ({ action: "open_link", id, params });
export const key = (name: string): Reply => ({ action: "key", key: name });
export const tap = (label: string): Reply => ({ action: "tap", label });
export const type = (text: string, more = {}): Reply => ({ action: "type", text, ...more });
export const scrollTo = (until: string): Reply => ({ action: "scroll", until });
export const readScreen: Reply = { action: "read_screen" };
export const help = (reason: string): Reply => ({ action: "request_help", reason, message: "Please help." });
export const finish = (summary = "Done.", more = {}): Reply => ({
  action: "finish",
  outcome: "completed",
  summary,
  ...more,
});
/** A toast that fades over a button refuses a tap on it. */
export const outwaitToast: Reply = { action: "wait", duration: 2500 };
export const times = (count: number, reply: Reply) => Array<Reply>(count).fill(reply);

export function sequence(...actions: Reply[]): Reply {
  return actions.length === 1 ? actions[0]! : { action: "sequence", actions };
}

/** For a task on which today's actions save nothing. */
export const both = (solution: Solution): Solutions => ({ release: solution, today: solution });

/** One call for a way that needs no look, with the claim at its end. */
export function route(actions: (view: View) => Reply[]): Solution {
  return function* (view) {
    yield sequence(...actions(view), finish());
  };
}

export const productPage = (name: string) => url(`shop://product/${name.toLowerCase().replace(" ", "-")}`);

/** Flings the list to its end, where the suite puts its far rows, and goes back up if it has to. */
export function* flingTo(view: View, text: string) {
  if (!view.shows(text)) yield { action: "swipe", x1: 500, y1: 880, x2: 500, y2: 120, duration: 100 };
  while (!view.shows(text)) yield { action: "swipe", x1: 500, y1: 150, x2: 500, y2: 850, duration: 1500 };
}

/** From the list of conversations. Send moves up with the keyboard, so it needs a look of its own. */
export function* sendByPoints(view: View, name: string, text: string) {
  yield* flingTo(view, name);
  yield view.tap(name);
  yield view.type("Text message", text);
  yield view.tap("Send");
}

export function sendByLabels(name: string, text: string) {
  return [open("Messages"), scrollTo(name), tap(name), type(text, { label: "Text message" }), tap("Send")];
}

/** The editor opens with the focus in its title, and Save needs a look, since typing enables it. */
export function* writeByPoints(view: View, title: string, body: string) {
  yield url("notes://new");
  yield sequence(type(title), key("tab"), type(body));
  yield view.tap("Save");
}

export function writeByLabels(title: string, body: string) {
  return [url("notes://new"), type(title, { label: "Title" }), type(body, { label: "Note" }), tap("Save")];
}
