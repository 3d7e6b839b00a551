import type { OutputSchema } from "../../core/output.ts";
import type { Member } from "../../demo/apps/club/model.ts";
import { products } from "../../demo/apps/shop/model.ts";
import { price } from "../../demo/apps/shop/widgets.ts";
import type { SeededRandom } from "../seeded-random.ts";
import { task } from "../task.ts";
import { chatsWith, from, notesOn, people, sendTo, several, topics } from "./data.ts";

/** Each differs from another by a letter or two. */
const surnames = ["Berg", "Berger", "Costa", "Costas", "Novak", "Nowak", "Meyer", "Meier", "Okafor", "Okafo"];
const cities = ["Bergen", "Graz", "Lyon", "Porto", "Tartu", "Utrecht"];

const text = { type: "string" };
const integer = { type: "integer" };

function objectOf(properties: Record<string, object>): OutputSchema {
  return { type: "object", properties, required: Object.keys(properties), additionalProperties: false };
}

/** In alphabetical order, which puts the similar names next to each other. */
function drawMembers(random: SeededRandom, count: number): Member[] {
  const names = people.flatMap((person) => surnames.map((surname) => `${person} ${surname}`));
  return several(count, random.deal(names))
    .sort()
    .map((name) => ({ name, points: random.between(10, 999) }));
}

/** Whole errands: those that hand back data, weigh one app against another, or build on an earlier task. */
export const errandTasks = {
  "list-members": task(
    "extraction",
    (random) => {
      const members = drawMembers(random, 200);
      return {
        given: { members },
        prompt: "In Club, open Members. Give me the name and the points of every member, each once.",
        output: { type: "array", items: objectOf({ name: text, points: integer }) },
        data: members,
        setup: { members },
      };
    },
    // A model that scrolls a screen at a time needs about 35.
    60,
  ),

  "compare-prices": task("comparison", (random) => {
    const nextName = random.deal(people);
    const name = nextName();
    const nextProduct = random.deal(products);
    const [cheaper, dearer] = [nextProduct(), nextProduct()];
    const offers = random.shuffle(products).map((product) => {
      const difference = 10 * random.between(2, 9) * (product === cheaper ? 1 : -1);
      return `${product.name} is ${price(product.cents + difference)} at the market.`;
    });
    return {
      given: { name, cheaper: cheaper.name, dearer: dearer.name },
      prompt: `${name} sent me the market's prices in Messages. One of those things costs less in Shop. Put one of it in the cart there, and do not check out.`,
      setup: {
        conversations: random.shuffle([from(name, ...offers), ...chatsWith(random, several(4, nextName))]),
      },
      change: ({ shop }) => (shop.cart = [cheaper.name]),
    };
  }),

  "add-member": task("form", (random) => {
    const [firstName, lastName, city] = [random.pick(people), random.pick(surnames), random.pick(cities)];
    const email = `${firstName}.${lastName}@example.com`.toLowerCase();
    return {
      given: { firstName, lastName, email, city },
      prompt: `In Club, save a new member with the first name “${firstName}”, the last name “${lastName}”, the email “${email}” and the city “${city}”, who wants the newsletter. Leave the other fields empty.`,
      setup: { members: [] },
      change: ({ applications }) =>
        applications.push({ firstName, lastName, email, backupEmail: "", phone: "", city, newsletter: true }),
    };
  }),

  "tell-the-first": task("follow_up", (random) => {
    const nextName = random.deal(people);
    const nextTopic = random.deal(topics);
    const [first, second, told] = [nextName(), nextName(), nextName()];
    const room = random.numbers()();
    const title = `${nextTopic()} meeting`;
    const body = `We moved to room ${room}. ${told} knows. Still to tell: ${first}, ${second}.`;
    return {
      given: { title, room, first, second },
      prompt: `In Notes, read “${title}”. Which room is it in, and who is still to be told, in the note's order?`,
      output: objectOf({ room: integer, names: { type: "array", items: text } }),
      data: { room, names: [first, second] },
      followUp: "Now send that number, and nothing else, to the first of them in Messages.",
      setup: {
        notes: random.shuffle([{ title, body }, ...notesOn(random, several(3, nextTopic))]),
        conversations: chatsWith(random, random.shuffle([first, second, told, nextName()])),
      },
      change: sendTo(first, String(room)),
    };
  }),
};
