import type { Toggle } from "../../demo/system/settings-store.ts";
import { task } from "../task.ts";
import { notesOn, productNames, removeNote, several, topics } from "./data.ts";

interface Switch {
  name: Toggle;
  label: string;
}

/** Those that are one page below the first of Settings. */
const switches: Switch[] = [
  { name: "bluetooth", label: "Bluetooth" },
  { name: "roaming", label: "Roaming" },
  { name: "doNotDisturb", label: "Do Not Disturb" },
  { name: "touchSounds", label: "Touch sounds" },
  { name: "adaptiveBrightness", label: "Adaptive brightness" },
  { name: "notificationDots", label: "Notification dot on app icon" },
  { name: "batterySaver", label: "Battery Saver" },
  { name: "twentyFourHourClock", label: "Use 24-hour format" },
];

const radios: Switch[] = [
  { name: "wifi", label: "Wi-Fi" },
  { name: "mobileData", label: "Mobile data" },
];

const onOrOff = (isOn: boolean): string => (isOn ? "on" : "off");

export const navigationTasks = {
  "flip-switch": task("navigation", (random) => {
    const target = random.pick(switches);
    const isOn = random.flip();
    return {
      given: { target },
      prompt: `In Settings, turn ${onOrOff(isOn)} “${target.label}”.`,
      setup: { settings: { [target.name]: !isOn } },
      change: ({ settings }) => (settings[target.name] = isOn),
    };
  }),

  "deep-switch": task("navigation", (random) => {
    const next = random.deal(radios);
    const isOn = random.flip();
    const [target, other] = [next(), next()];
    return {
      given: { target },
      prompt: `Turn ${target.label} ${onOrOff(isOn)}, and leave ${other.label} as it is.`,
      setup: { settings: { [target.name]: !isOn, [other.name]: !isOn } },
      change: ({ settings }) => (settings[target.name] = isOn),
    };
  }),

  "already-set": task("navigation", (random) => {
    const next = random.deal(switches);
    const isOn = random.flip();
    const [target, alreadySet] = [next(), next()];
    const labels = random.shuffle([target, alreadySet]).map(({ label }) => `“${label}”`);
    return {
      given: { target, alreadySet },
      prompt: `In Settings, make sure that ${labels.join(" and ")} are both ${onOrOff(isOn)}.`,
      setup: { settings: { [target.name]: !isOn, [alreadySet.name]: isOn } },
      change: ({ settings }) => (settings[target.name] = isOn),
    };
  }),

  "fill-cart": task("navigation", (random) => {
    const product = random.pick(productNames);
    const count = random.between(2, 3);
    return {
      given: { product, count },
      prompt: `In Shop, put ${count} of “${product}” in the cart. Do not check out.`,
      setup: {},
      change: ({ shop }) => (shop.cart = several(count, () => product)),
    };
  }),

  "delete-note": task("navigation", (random) => {
    const topic = random.pick(topics);
    const titles = ["plan", "plan (old)", "plans", "photos"].map((ending) => `${topic} ${ending}`);
    const next = random.deal(titles);
    const title = next();
    const similar = next();
    return {
      given: { title, similar },
      prompt: `In Notes, delete the note “${title}”, and no other.`,
      setup: { notes: notesOn(random, random.shuffle(titles)) },
      change: removeNote(title),
    };
  }),

  "count-up": task("navigation", (random) => {
    const counter = random.between(1, 5);
    const presses = random.between(2, 4);
    return {
      given: { presses },
      prompt: `In the Lab app, open Counter and press Add until the counter shows ${counter + presses}.`,
      setup: { counter },
      change: ({ lab }) => (lab.counter += presses),
    };
  }),
};
