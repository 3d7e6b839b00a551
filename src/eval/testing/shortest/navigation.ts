import {
  readScreen,
  finish,
  flingTo,
  link,
  open,
  outwaitToast,
  productPage,
  route,
  scrollTo,
  sequence,
  tap,
  times,
} from "./replies.ts";
import type { Reply, Solutions, View } from "./view.ts";

const settingsPages: Record<string, string> = {
  Bluetooth: "bluetooth",
  Roaming: "network",
  "Do Not Disturb": "sound",
  "Touch sounds": "sound",
  "Adaptive brightness": "display",
  "Notification dot on app icon": "notifications",
  "Battery Saver": "battery_saver",
  "Use 24-hour format": "date_and_time",
  "Wi-Fi": "wifi",
  "Mobile data": "wifi",
};

const pageOf = (title: string) => link(`settings.${settingsPages[title]}`);

/** The task says which way the switch is to go, and today's verdict says which way it went. */
function flip(titleIn: (view: View) => string): Solutions {
  return {
    *release(view) {
      yield pageOf(titleIn(view));
      yield view.tap(titleIn(view));
      yield finish();
    },
    today: route((view) => [pageOf(titleIn(view)), tap(titleIn(view))]),
  };
}

export const deleteNote: Solutions = {
  *release(view) {
    const title = view.quoted[0]!;
    yield open("Notes");
    yield* flingTo(view, title);
    yield view.tap(title);
    yield view.tap("Delete note");
    yield view.tap("Delete");
    yield finish();
  },
  today: route(({ quoted: [title] }) => [
    open("Notes"),
    scrollTo(title!),
    ...[title!, "Delete note", "Delete"].map(tap),
  ]),
};

const wanted = (view: View) => Number(view.told(/put (\d) of/));
const presses = (view: View) => Number(view.told(/shows (\d+)/)) - Number(view.read(/^(\d+)$/m));

export const navigation: Record<string, Solutions> = {
  "flip-switch": flip(({ quoted }) => quoted[0]!),
  "deep-switch": flip((view) => view.told(/Task: Turn (.+?) (?:on|off),/)),

  // Either switch may be right already, so each must be seen before it is touched.
  "already-set": {
    *release(view) {
      const shouldBeOn = view.task.endsWith("on.");
      let pending: Reply[] = [];
      for (const title of view.quoted) {
        if (!view.shows(title)) {
          yield sequence(...pending, pageOf(title));
          pending = [];
        }
        if (view.isOn(title) !== shouldBeOn) pending.push(view.tap(title));
      }
      if (pending.length > 0) yield sequence(...pending);
      yield finish();
    },
    *today(view) {
      const [first, second] = view.quoted as [string, string];
      yield sequence(pageOf(first), readScreen, pageOf(second));
      const isOn = (title: string) =>
        view.shows(title) ? view.isOn(title) : view.told(new RegExp(`"${title}[^"]* \\| (on|off)"`)) === "on";
      const wrong = view.quoted.filter((title) => isOn(title) !== view.task.endsWith("on."));
      yield sequence(...wrong.flatMap((title) => [pageOf(title), tap(title)]), finish());
    },
  },

  "fill-cart": {
    *release(view) {
      yield productPage(view.quoted[0]!);
      const add = [outwaitToast, view.tap("Add to cart")];
      yield sequence(...Array<Reply[]>(wanted(view)).fill(add).flat().slice(1));
      yield finish();
    },
    today: route((view) => [productPage(view.quoted[0]!), ...times(wanted(view), tap("Add to cart"))]),
  },

  "delete-note": deleteNote,

  "count-up": {
    *release(view) {
      yield open("Lab");
      yield view.tap("Counter");
      yield sequence(...times(presses(view), view.tap("Add")));
      yield finish();
    },
    *today(view) {
      yield sequence(open("Lab"), tap("Counter"));
      yield sequence(...times(presses(view), tap("Add")), finish());
    },
  },
};
