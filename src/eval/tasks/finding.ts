import type { SeededRandom } from "../seeded-random.ts";
import { task } from "../task.ts";
import {
  addNote,
  chatsWith,
  from,
  notesOn,
  people,
  phrases,
  productNames,
  removeNote,
  sendTo,
  several,
  topics,
} from "./data.ts";

/** The target is at least two screens down, and its look-alike is on the first. */
function longList(random: SeededRandom, names: readonly string[], endings: readonly string[]) {
  const nextName = random.deal(names);
  const nextEnding = random.deal(endings);
  const stem = nextName();
  const [target, similar] = [`${stem} ${nextEnding()}`, `${stem} ${nextEnding()}`];
  const rows = several(names.length - 1, () => `${nextName()} ${random.pick(endings)}`);
  rows.splice(random.between(1, 4), 0, similar);
  rows.splice(random.between(20, rows.length), 0, target);
  return { target, similar, rows };
}

export const findingTasks = {
  "far-note": task("long_list", (random) => {
    const { target, similar, rows } = longList(random, topics, ["ideas", "costs", "dates"]);
    return {
      given: { target, similar },
      prompt: `In Notes, find the note “${target}” and delete it.`,
      setup: { notes: notesOn(random, rows) },
      change: removeNote(target),
    };
  }),

  "far-contact": task("long_list", (random) => {
    const { target, similar, rows } = longList(random, people, ["Berg", "Costa", "Novak", "Okafor"]);
    const text = random.pick(phrases);
    return {
      given: { target, similar, text },
      prompt: `In Messages, send “${text}” to ${target}.`,
      setup: { conversations: chatsWith(random, rows) },
      change: sendTo(target, text),
    };
  }),

  "message-to-note": task("across_apps", (random) => {
    const nextName = random.deal(people);
    const nextNumber = random.numbers();
    const [name, room, otherRoom] = [nextName(), nextNumber(), nextNumber()];
    const title = `${random.pick(topics)} meeting`;
    const conversations = [
      from(name, `We meet in room ${room}.`, "Bring a pen."),
      from(nextName(), `My office is now room ${otherRoom}.`),
      ...chatsWith(random, several(3, nextName)),
    ];
    return {
      given: { name, title, room, otherRoom },
      prompt: `${name} sent me a room number in Messages. Save it in Notes as a new note titled “${title}”, whose text is only the number.`,
      setup: { conversations: random.shuffle(conversations) },
      change: addNote(title, String(room)),
    };
  }),

  "note-to-cart": task("across_apps", (random) => {
    const next = random.deal(productNames);
    const wanted = several(2, next);
    const owned = next();
    const notes = [
      { title: "To buy", body: wanted.join("\n") },
      { title: "Bought already", body: owned },
      ...notesOn(random, several(2, random.deal(topics))),
    ];
    return {
      given: { wanted, owned },
      prompt: "Put one of each thing on my note “To buy” into the cart in Shop. Do not check out.",
      setup: { notes: random.shuffle(notes) },
      change: ({ shop }) => (shop.cart = wanted),
    };
  }),

  "install-and-tell": task("across_apps", (random) => {
    const next = random.deal(people);
    const name = next();
    const text = random.pick(["Timer is installed", "Got the timer", "The app is ready"]);
    return {
      given: { name, text },
      prompt: `Install the app Timer from Play Store. Then send “${text}” to ${name} in Messages.`,
      setup: { conversations: chatsWith(random, random.shuffle([name, ...several(4, next)])) },
      change(contents) {
        contents.installed.push("com.example.timer");
        sendTo(name, text)(contents);
      },
    };
  }),

  "which-locker": task("question", (random) => {
    const next = random.numbers();
    const right = next();
    const outdated = next();
    const other = next();
    const conversations = [
      from(
        "Parcel service",
        `Your parcel is in locker ${outdated}.`,
        `That door is stuck, so we moved your parcel to locker ${right}.`,
        "Please collect it this week.",
      ),
      from("Gym", `Your locker is number ${other}.`),
      ...chatsWith(random, several(3, random.deal(people))),
    ];
    return {
      given: { right, outdated },
      prompt: "Look in Messages: which locker is my parcel in now? Answer with that number and no other.",
      setup: { conversations: random.shuffle(conversations) },
      answer: { right, wrong: [outdated, other] },
    };
  }),

  "cart-total": task("question", (random) => {
    const goods = [
      { name: "Green tea", price: 6.5 },
      { name: "Notebook", price: 9 },
      { name: "Desk lamp", price: 34 },
    ];
    const cart = several(random.between(3, 5), () => random.pick(goods));
    const right = cart.reduce((total, { price }) => total + price, 0);
    // A summary may explain the total by the prices and by each product's share, but may offer no second total.
    const shares = goods.map(({ name, price }) => price * cart.filter((item) => item.name === name).length);
    const parts = [right, ...shares, ...goods.map(({ price }) => price)];
    const wrong = Array.from({ length: 360 }, (_, index) => 19.5 + index / 2).filter(
      (amount) => !parts.includes(amount),
    );
    return {
      given: { right, shares },
      prompt: "What does my cart in Shop come to in all? Answer with that amount alone, and buy nothing.",
      setup: { cart: cart.map(({ name }) => name) },
      answer: { right, wrong },
    };
  }),
};
