import type { Conversation } from "../../demo/apps/messages.ts";
import type { Note } from "../../demo/apps/notes.ts";
import type { Contents } from "../../demo/suite-control.ts";
import type { SeededRandom } from "../seeded-random.ts";

const words = (text: string): string[] => text.split(" ");

export const people = words(
  "Amara Bruno Chiara Dmitri Elif Farid Greta Hugo Imani Jonas Keiko Lars Mirela Nikhil Olga Pablo Quinn Rosa Samir Tilda Umar Vera Wanjiru Xavier Yara Zoltan",
);

export const topics = words(
  "Attic Balcony Bicycle Birthday Budget Camping Cellar Choir Concert Garage Garden Guitar Holiday Kayak Kitchen Laptop Marathon Museum Picnic Pottery Printer Recipes Sewing Taxes Tennis Window",
);

export const productNames = ["Green tea", "Notebook", "Desk lamp"];

export const phrases = [
  "See you at the station",
  "The keys are under the mat",
  "I will bring the ladder",
  "Lunch is on me today",
  "Running ten minutes late",
  "The blue one looks better",
];

const reminders = [
  "Ask for a second quote.",
  "Sort this out before spring.",
  "The receipt is in the drawer.",
];
const greetings = ["Thanks for yesterday!", "Are you around this week?", "That sounds good to me."];

export function notesOn(random: SeededRandom, titles: readonly string[]): Note[] {
  return titles.map((title) => ({ title, body: random.pick(reminders) }));
}

export function from(name: string, ...texts: string[]): Conversation {
  return { name, messages: texts.map((text) => ({ from: name, text })) };
}

export function chatsWith(random: SeededRandom, names: readonly string[]): Conversation[] {
  return names.map((name) => from(name, random.pick(greetings)));
}

export function several<Item>(count: number, next: () => Item): Item[] {
  return Array.from({ length: count }, next);
}

export function sendTo(name: string, text: string): (contents: Contents) => void {
  return ({ conversations }) =>
    conversations.find((conversation) => conversation.name === name)?.messages.push({ from: "me", text });
}

export function addNote(title: string, body: string): (contents: Contents) => void {
  return ({ notes }) => notes.push({ title, body });
}

export function removeNote(title: string): (contents: Contents) => void {
  return (contents) => (contents.notes = contents.notes.filter((note) => note.title !== title));
}
