import { deleteNote } from "./navigation.ts";
import {
  both,
  finish,
  link,
  open,
  productPage,
  route,
  sendByLabels,
  sendByPoints,
  sequence,
  tap,
  url,
  writeByLabels,
  writeByPoints,
} from "./replies.ts";
import type { Solutions, View } from "./view.ts";
import { message } from "./writing.ts";

/** Answers with the number that the pattern finds in a conversation. */
export function lookUp(nameIn: (view: View) => string, number: RegExp): Solutions {
  return {
    *release(view) {
      yield open("Messages");
      yield view.tap(nameIn(view));
      yield finish(view.read(number));
    },
    *today(view) {
      yield sequence(open("Messages"), tap(nameIn(view)));
      yield finish(view.read(number));
    },
  };
}

const sender = (view: View) => view.told(/Task: (\w+) sent/);
const room = (view: View) => view.read(/room (\d+)/);
const recipient = (view: View) => view.told(/” to (\w+) in Messages/);
const timerListing = link("play.listing", { package: "com.example.timer" });

/** The list of notes shows the first lines of each. */
function toBuy(view: View) {
  const note = view.read(/^To buy\n(.*)/m);
  return note.match(/[A-Z][a-z]+(?: [a-z]+)?/g) as [string, string];
}

export const finding: Record<string, Solutions> = {
  "far-note": deleteNote,
  "far-contact": message(/” to (.+)\.$/m),

  "message-to-note": {
    *release(view) {
      yield open("Messages");
      yield view.tap(sender(view));
      yield* writeByPoints(view, view.quoted[0]!, room(view));
      yield finish();
    },
    *today(view) {
      yield sequence(open("Messages"), tap(sender(view)));
      yield sequence(...writeByLabels(view.quoted[0]!, room(view)), finish());
    },
  },

  "note-to-cart": {
    *release(view) {
      yield open("Notes");
      const [first, second] = toBuy(view);
      yield productPage(first);
      yield sequence(view.tap("Add to cart"), productPage(second));
      yield view.tap("Add to cart");
      yield finish();
    },
    *today(view) {
      yield open("Notes");
      yield sequence(...toBuy(view).flatMap((name) => [productPage(name), tap("Add to cart")]), finish());
    },
  },

  // The download ends while the message is written.
  "install-and-tell": {
    *release(view) {
      yield timerListing;
      yield sequence(view.tap("Install"), open("Messages"));
      yield* sendByPoints(view, recipient(view), view.quoted[0]!);
      yield finish();
    },
    today: route((view) => [timerListing, tap("Install"), ...sendByLabels(recipient(view), view.quoted[0]!)]),
  },

  "which-locker": lookUp(() => "Parcel service", /parcel to locker (\d+)/),

  "cart-total": both(function* (view) {
    yield url("shop://cart");
    yield finish(view.read(/^Total\n(.*)/m));
  }),
};
