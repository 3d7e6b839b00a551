import type { Member } from "../../../demo/apps/club/model.ts";
import { finish, open, sequence, tap } from "./replies.ts";
import type { Reply, Solutions, View } from "./view.ts";

/** The first release showed this much of each earlier step's thought. */
const maxThoughtLength = 200;
/** In action coordinates: where the list begins, and how far a row is from the next. */
const listTop = 100;
const rowPitch = 70;

const write = (members: Member[]) => members.map(({ name, points }) => `${name}=${points}`).join(",");

/** The first release returned no data, so its caller reads the members from the summary. */
export function membersIn(text: string): Member[] {
  return Array.from(text.matchAll(/(\w+ \w+)=(\d+)/g), ([, name, points]) => ({
    name: name!,
    points: Number(points),
  }));
}

function wholeRows({ texts }: View) {
  return membersIn(texts.join("=").replaceAll(" points", ""));
}

/** The longest swipe that skips nothing: it takes the first row that was not read to the top. */
function nextScreen(view: View): Reply {
  const y1 = view.boundsOf(wholeRows(view).at(-1)!.name).top + rowPitch - 20;
  const distance = y1 - listTop;
  const start = Math.min(y1, 930);
  return { action: "swipe", x1: 500, y1: start, x2: 500, y2: start - distance + 8, duration: 3000 };
}

export const listMembers: Solutions = {
  // The rows are carried in the thoughts, which the history repeats, and in the notes.
  *release(view) {
    yield open("Club");
    yield view.tap("Members");
    for (;;) {
      const known = membersIn(view.request);
      const fresh = wholeRows(view).filter(({ name }) => !known.some((member) => member.name === name));
      // A list that has just loaded more looks as if it had ended, so only a swipe in vain shows the end.
      if (fresh.length === 0) return yield finish(write(known));
      const noted = membersIn(/^Your notes: .*/m.exec(view.request)?.[0] ?? "");
      while (write(fresh).length > maxThoughtLength) noted.push(fresh.pop()!);
      yield { ...nextScreen(view), thought: write(fresh), notes: write(noted) };
    }
  },
  *today(view) {
    yield sequence(open("Club"), tap("Members"), { action: "scroll", read: true });
    const text = view.told(/no more rows came.*The text, in order: (.*)/);
    yield finish("Here they are.", {
      data: membersIn(text.replaceAll('" "', "=").replaceAll(" points", "")),
    });
  },
};
