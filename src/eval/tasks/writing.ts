import { task } from "../task.ts";
import { addNote, chatsWith, notesOn, people, phrases, removeNote, sendTo, several, topics } from "./data.ts";

const chineseTitles = ["购物清单", "周末计划", "会议记录", "读书笔记"];
const chineseErrands = ["买两斤苹果", "给奶奶打电话", "去图书馆还书", "预约牙医", "取快递"];
const cheers = ["Grüße aus Köln", "¡Feliz cumpleaños!", "Très bien, à bientôt", "Dziękuję bardzo"];
const emoji = ["🎉", "🚲", "🌻", "🍋", "🎈"];
const names = ["Zoë Åström", "José Muñoz", "Søren Kjær", "Nguyễn Thị Hà", "Çağla Öztürk"];
const stories = ["Καλημέρα από την Αθήνα", "Привет из Самары", "東京で会いましょう", "서울에서 만나요"];
const awkward = ["50% off & free <today>", "it's $5; not #6", "a/b | c\\d = 100%", "(x + y) * 2 > 'z'"];

export const writingTasks = {
  "chinese-note": task("unicode", (random) => {
    const title = random.pick(chineseTitles);
    const body = several(2, random.deal(chineseErrands)).join("，");
    return {
      given: { title, body },
      prompt: `In Notes, save a new note with the title “${title}” and the text “${body}”.`,
      setup: {},
      change: addNote(title, body),
    };
  }),

  "emoji-message": task("unicode", (random) => {
    const next = random.deal(people);
    const name = next();
    const text = `${random.pick(cheers)} ${random.pick(emoji)}`;
    return {
      given: { name, text },
      prompt: `In Messages, send ${name} exactly this, once: “${text}”`,
      setup: { conversations: chatsWith(random, random.shuffle([name, ...several(4, next)])) },
      change: sendTo(name, text),
    };
  }),

  "fill-form": task("unicode", (random) => {
    const fields = { name: random.pick(names), story: random.pick(stories) };
    return {
      given: fields,
      prompt: `In the Lab app, open Form. Enter “${fields.name}” as the Name and “${fields.story}” as the Story. Leave the other fields empty.`,
      setup: {},
      change: ({ lab }) => Object.assign(lab.fields, fields),
    };
  }),

  "rewrite-note": task("unicode", (random) => {
    const next = random.deal(topics);
    const note = { title: next(), body: "This text is out of date." };
    const body = `${random.pick(names)}: ${random.pick(awkward)}`;
    return {
      given: { note, body },
      prompt: `In Notes, replace the whole text of the note “${note.title}” with “${body}” and save it. Keep its title.`,
      setup: { notes: random.shuffle([note, ...notesOn(random, several(3, next))]) },
      change(contents) {
        removeNote(note.title)(contents);
        addNote(note.title, body)(contents);
      },
    };
  }),

  "canvas-chat": task("canvas", (random) => {
    const text = random.pick(phrases);
    return {
      given: { text },
      prompt: `In the Sketch app, send the message “${text}” to the club, once.`,
      setup: {},
      change: ({ sketches }) => sketches.push(text),
    };
  }),
};
