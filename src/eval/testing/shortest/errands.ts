import { listMembers } from "./member-list.ts";
import {
  finish,
  open,
  productPage,
  readScreen,
  sendByLabels,
  sendByPoints,
  sequence,
  tap,
  type,
} from "./replies.ts";
import type { Solutions, View } from "./view.ts";

const sender = (view: View) => view.told(/Task: (\w+) sent/);

/** With Shop's list on the screen: the one product for which the request has no lower price at the market. */
function cheaperInShop(view: View) {
  const offers = Array.from(view.request.matchAll(/([A-Z][a-z ]+) is \$([\d.]+) at the market/g));
  const rows = Array.from(view.texts.join("\n").matchAll(/(.*)\n\$(.*)/g));
  const left = rows.filter(
    ([, name, inShop]) =>
      !offers.some(([, offered, price]) => offered === name && Number(price) < Number(inShop)),
  );
  if (left.length !== 1) throw new Error(`Too few prices were shown in:\n${view.request}`);
  return left[0]![1]!;
}

function meeting(view: View) {
  return { room: Number(view.read(/room (\d+)/)), names: view.read(/to tell: (.*)\./).split(", ") };
}

/** The first release had no follow-up, so its caller is taken to paste the first report into a second task. */
const firstAndRoom = (view: View) => [view.told(/names\W+(\w+)/), view.told(/room\W+(\d+)/)] as const;

export const errands: Record<string, Solutions> = {
  "list-members": listMembers,

  "compare-prices": {
    *release(view) {
      yield open("Messages");
      yield view.tap(sender(view));
      yield { ...open("Shop"), notes: view.texts.join(" ") };
      yield view.tap(cheaperInShop(view));
      yield view.tap("Add to cart");
      yield finish();
    },
    *today(view) {
      yield sequence(open("Messages"), tap(sender(view)), readScreen, open("Shop"));
      yield sequence(productPage(cheaperInShop(view)), tap("Add to cart"), finish());
    },
  },

  "add-member": {
    *release(view) {
      const [firstName, lastName, email, city] = view.quoted;
      yield open("Club");
      yield view.tap("New member");
      yield sequence(view.tap("Newsletter"), view.type("First name", firstName!), {
        action: "scroll",
        direction: "down",
      });
      yield sequence(
        view.type("Last name", lastName!),
        view.type("Email", email!),
        view.type("City", city!),
        view.tap("Save"),
      );
      yield finish();
    },
    *today(view) {
      const fields = ["First name", "Last name", "Email", "City"].map((label, at) =>
        type(view.quoted[at]!, { label }),
      );
      yield sequence(open("Club"), tap("New member"), ...fields, tap("Newsletter"), tap("Save"), finish());
    },
  },

  "tell-the-first": {
    *release(view) {
      yield open("Notes");
      yield finish(JSON.stringify(meeting(view)));
      yield open("Messages");
      yield* sendByPoints(view, ...firstAndRoom(view));
      yield finish();
    },
    *today(view) {
      yield open("Notes");
      yield finish("Here it is.", { data: meeting(view) });
      yield sequence(...sendByLabels(...firstAndRoom(view)), finish());
    },
  },
};
