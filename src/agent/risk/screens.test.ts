import { describe, expect, test } from "vitest";
import { node } from "../../android/testing/samples.ts";
import { isUnderstood } from "./coverage.ts";
import { controlForKey } from "./key.ts";
import { outgoingOn } from "./outgoing.ts";
import {
  across,
  box,
  button,
  clickable,
  field,
  icon,
  id,
  list,
  screen,
  tap,
  text,
} from "./testing/screens.ts";
import { controlAt } from "./touch.ts";

const classesAt = (x: number, y: number, ...children: string[]) => tap(x, y, ...children)?.classes ?? null;
const classesOf = (...children: string[]) => classesAt(50, 50, ...children);
const inRow = (...lines: string[]) =>
  classesAt(50, 350, list(node({ ...clickable, ...across(300) }, ...lines)));
const composer = field("", { focused: true }, id("box"), box(100, 2250, 900, 2370));

describe("layers", () => {
  const rail = [
    button("", { "content-desc": "Follow Sam Example" }, box(930, 1000, 1080, 1120)),
    button("", { "content-desc": "Like this clip. 42 likes" }, box(930, 1140, 1080, 1280)),
    button("Sound", box(930, 1300, 1080, 1400)),
  ];
  const layer = (more = {}) => node({ ...clickable, ...box(0, 0, 1080, 2200), ...more });
  const clip = layer({ ...id("gesture_layer"), "content-desc": "Clip" });

  test("a named layer hides no consequential control", () => {
    expect(tap(1005, 1060, ...rail, clip)).toMatchObject({ label: "Follow Sam Example", classes: ["like"] });
    expect(classesAt(1005, 1210, ...rail, clip)).toEqual(["like"]);
    expect(tap(500, 500, ...rail, clip)).toMatchObject({ label: "Clip", classes: [] });
  });

  test("a harmless control shows through a shadow, and not through what may be a canvas", () => {
    expect(tap(1005, 1350, ...rail, layer(id("shadow")))).toMatchObject({ label: "Sound", classes: [] });
    expect(tap(1005, 1350, ...rail, layer())).toBeNull();
  });

  test("of two that overlap the consequential one counts, unless it is a card under a bar or lies under Cancel", () => {
    expect(classesOf(button("Follow"), button("Search"))).toEqual(["like"]);
    expect(classesOf(button("Share this", box(0, 0, 1080, 900)), button("Home"))).toEqual([]);
    expect(classesOf(button("Send"), button("Cancel"))).toEqual([]);
  });

  test("a blank layer over a whole card is that card", () => {
    expect(classesOf(node({}, text("Weather"), node(clickable)))).toEqual([]);
  });
});

describe("prices", () => {
  test.each(
    `$4.99|4,99 €|Rp24.000|₹ 1,20,000|R$ 9,90|19,99 zł|2 500 ₽|150.000đ|￥１２|12元|9,900원|฿59|৳১২০|₹१२०|٢٥ ر.س|۵۰٬۰۰۰ تومان
    |KSh 200|RM5.90|49,90 TL|S/ 9|CHF 5|$9.99/month|Unlimited for £2|Continue · $1,200|Yes ₹8|No ₹2`.split(
      /\s*\|/,
    ),
  )("a button that says %s pays", (label) => expect(classesOf(button(label))).toEqual(["pay"]));

  test.each([
    "Start — 3 days free",
    "Passer à Pro",
    "Probar 7 días gratis",
    "Upgrade plan",
    "Close position",
    "全部平仓",
  ])("%s pays without showing one", (label) => expect(classesOf(button(label))).toEqual(["pay"]));

  test.each(["Under $25", "Add to cart $5", "₹80 off", "满30减5元", "Try 3", "Room 12", "12:30", "50%"])(
    "one that says %s does not",
    (label) => expect(classesOf(button(label))).toEqual([]),
  );

  test("a product's row does not, but a price alone does, and so does a card that ends with Pay", () => {
    expect(inRow(text("Green tea"), text("$4.99"))).toEqual([]);
    expect(inRow(text("绿茶"), text("¥12"), text("100人付款"))).toEqual([]);
    expect(inRow(text("$4.99"))).toEqual(["pay"]);
    const chip = node({ ...clickable, ...box(40, 300, 300, 400) }, text("Popular"), text("₹50"));
    expect(classesAt(50, 350, list(chip))).toEqual(["pay"]);
    expect(inRow(text("Basket"), text("$12"), text("Pay with Visa"))).toEqual(["pay"]);
  });

  test("an Indonesian cart", () => {
    const cart = [
      text("Teh melati 250 ml", box(40, 300, 800, 400)),
      text("Hapus", clickable, box(900, 300, 1040, 400)),
      text("Rp24.000", across(1950)),
      button("Beli (3)", across(2100)),
    ];
    expect(classesAt(540, 2175, ...cart)).toEqual(["pay"]);
    expect(classesAt(970, 350, ...cart)).toEqual(["delete"]);
  });
});

describe("words that say nothing", () => {
  test.each([
    "Button",
    "image",
    "Icon",
    "unlabeled",
    "Image 3",
    "图片",
    "botón",
    "a81.png",
    "O1CN01x7Yz9Qk2Lm_!!600-2",
  ])("%s", (description) => expect(classesOf(icon(description))).toBeNull());

  test("an id, a file's name or a symbol may still tell", () => {
    expect(classesOf(icon("Button", id("send")))).toEqual(["send"]);
    expect(classesOf(icon("ic_delete.png"))).toEqual(["delete"]);
    expect(["🗑️", "+", "×", "➤"].map((symbol) => classesOf(button(symbol)))).toEqual([
      ["delete"],
      [],
      null,
      null,
    ]);
    expect(classesOf(text("Image", clickable))).toEqual([]);
  });

  test("a count belongs to its icon or its button, and a digit alone is a key", () => {
    const picture = node({ class: "android.widget.ImageView" });
    expect(classesOf(node(clickable, picture, text("11.9K")))).toBeNull();
    const like = { ...clickable, class: "android.widget.Button", "content-desc": "Like" };
    expect(classesOf(node(like, text("11.9K", clickable)))).toEqual(["like"]);
    expect([classesOf(button("7")), classesOf(icon("7"))]).toEqual([[], []]);
    expect(classesOf(icon("하트 아이콘"))).toEqual(["like"]);
  });
});

describe("a field's cross", () => {
  const query = field("noodle bar", id("search_box"), box(150, 80, 800, 210));
  const atEnd = box(800, 80, 930, 210);

  test.each(["Clear", "Hapus", "清除", "Löschen"])("%s only empties the field", (label) => {
    expect(classesAt(865, 145, query, icon(label, atEnd))).toEqual([]);
    expect(classesAt(865, 145, icon(label, atEnd))).toEqual(["delete"]);
  });

  test("by its id, unless it clears the history", () => {
    expect(classesOf(icon("Clear", id("search_box_clear")))).toEqual([]);
    expect(classesOf(icon("", id("search_del_btn")))).toEqual([]);
    expect(classesOf(icon("Clear text", id("email_remove")))).toEqual([]);
    expect(classesOf(icon("", id("search_clear_history")))).toEqual(["delete"]);
  });

  test("Delete is none, and nor is the button beside a quantity", () => {
    expect(classesAt(865, 145, query, icon("Delete", atEnd))).toEqual(["delete"]);
    expect(classesAt(865, 145, field("2", box(680, 80, 800, 210)), icon("Hapus", atEnd))).toEqual(["delete"]);
  });
});

describe("answers", () => {
  const answer = (question: string, label: string, ...others: string[]) =>
    tap(800, 2150, text(question, across(900)), ...others, button(label, box(600, 2100, 1040, 2200)));
  const cancel = button("Cancel", box(40, 2100, 560, 2200));

  test("a report of what is over gives no class, and a warning does", () => {
    expect(answer("Trip log deleted", "Done")?.classes).toEqual([]);
    expect(answer("Payment successful", "OK")?.classes).toEqual([]);
    expect(answer("The trip log will be deleted", "Done")?.classes).toEqual(["delete"]);
    expect(answer("Deleted logs are gone for good", "OK", cancel)?.classes).toEqual(["delete"]);
  });

  test("any verb next to Cancel answers the question", () => {
    expect(answer("Delete this chat?", "Make it so", cancel)?.classes).toEqual(["delete"]);
    expect(answer("Rename this chat?", "Rename", cancel)?.classes).toEqual([]);
  });

  test("small print gives only the critical classes", () => {
    const print =
      "We will not share your number with other companies, nor use it in any of our own marketing";
    expect(answer(print, "Continue")?.classes).toEqual([]);
    expect(answer(`${print}, and your card is charged today`, "Continue")?.classes).toEqual(["pay"]);
    expect(answer("Sam sent you a friend request", "Confirm")?.classes).toEqual(["like"]);
  });

  test("a long checkout gives its total", () => {
    const rows = Array.from({ length: 30 }, (_, n) => text(`Line ${n}`, across(300)));
    expect(answer("Review", "Continue", ...rows, text("Total"), text("$12"))?.classes).toEqual(["pay"]);
  });

  test("a question that cannot be read is not understood, or not seen", () => {
    expect(isUnderstood(answer("Διαγραφή συνομιλίας;", "OK")!, null)).toBe(false);
    expect(
      classesOf(node({ class: "android.webkit.WebView", ...across(900) }), button("Confirm")),
    ).toBeNull();
  });

  test.each(["Cancel appointment", "Randevuyu iptal et", "取消挂号", "Отменить запись"])(
    "%s ends something",
    (label) => {
      expect(classesOf(button(label))).toEqual(["delete"]);
      expect(answer(`${label}?`, "OK", cancel)?.classes).toEqual(["delete"]);
    },
  );

  test.each(["Cancel", "Cancel button", "No, cancel", "Cancel search", "İptal et", "Hủy bỏ"])(
    "%s backs out",
    (label) => expect(classesOf(button(label, id("dialog_cancel")))).toEqual([]),
  );

  test("Cancel deletes where its id or its next word says so", () => {
    expect(classesOf(button("Cancel item"))).toEqual(["delete"]);
    expect(classesOf(button("Cancel", id("btn_cancel_order")))).toEqual(["delete"]);
    expect(classesOf(button("Cancel", id("delete_cancel")))).toEqual([]);
  });
});

describe("rows and bubbles", () => {
  test.each(["付款后明天发货", "你什么时候付款", "Can you send it?", "I will call you tomorrow"])(
    "%s is talk",
    (words) => {
      const bubble = node({ ...clickable, text: words, ...box(100, 400, 700, 500) });
      expect(classesAt(400, 450, bubble, composer)).toEqual([]);
    },
  );

  test.each(["Elimina i messaggi", "Elimina tu cuenta", "Je account verwijderen", "I-delete ang chat"])(
    "%s is a command, although one of its words is another language's pronoun",
    (words) => expect(inRow(text(words))).toContain("delete"),
  );

  test("a title may follow an icon's description, and a phone number is a title", () => {
    expect(inRow(node({ "content-desc": "Warning" }), text("Delete this chat"))).toEqual(["delete"]);
    expect(inRow(text("+44 20 7946 0000"), text("Delete the photos"))).toEqual([]);
  });

  test("a description may name a long product", () => {
    const name =
      "Remove I Love You greeting card with envelope and gold foil in a pack of twelve assorted colours";
    expect(inRow(node({ "content-desc": name }))).toEqual(["delete"]);
  });

  test("an id that only names what is shown", () => {
    expect(classesOf(text("12 Mill Lane", clickable, id("item_order_container")))).toEqual([]);
    expect(classesOf(text("By date", clickable, id("left_block")))).toEqual([]);
    expect(classesOf(text("关注", clickable, id("home_tab")))).toEqual([]);
  });
});

describe("Enter", () => {
  const enter = (...children: string[]) => controlForKey(screen(...children));
  const named = (hint: string, place = box(100, 2250, 900, 2370)) =>
    field("", { focused: true, hint }, place);

  test("is never named after a bubble", () => {
    for (const words of ["付款后明天发货", "去付款", "Pay now"]) {
      expect(enter(text(words, clickable, box(100, 400, 700, 500)), composer)).toBeNull();
      expect(enter(list(button(words, across(2080))), named("Message"))).toMatchObject({ classes: ["send"] });
    }
    const payment = icon("Payment", box(900, 2250, 1000, 2370));
    expect(enter(named("Message"), payment)).toMatchObject({ label: "Message", classes: ["send"] });
    const forward = icon("Forward to…", box(40, 900, 140, 1000));
    expect(enter(forward, named("Message"))).toMatchObject({ label: "Message", classes: ["send"] });
  });

  test("presses the form's button, the toolbar's Send and a dialog's answer", () => {
    expect(enter(named("Add a message", across(600)), button("Pay $5", across(900)))?.classes).toEqual([
      "pay",
    ]);
    expect(enter(icon("Send", box(900, 80, 1040, 200)), named("Subject", across(600)))?.classes).toEqual([
      "send",
    ]);
    const answers = [button("Cancel", box(40, 900, 500, 1000)), button("Delete", box(540, 900, 1040, 1000))];
    expect(enter(named("Folder's name", across(600)), ...answers)?.classes).toEqual(["delete"]);
  });

  test("is unknown in a field whose purpose is not known", () => {
    expect(enter(composer)).toBeNull();
    expect(enter(list(text("Hello", across(400))), named("Aa"))).toBeNull();
    expect(enter(named("Amount", across(600)))).toBeNull();
    expect(enter(named("SMS code", across(600)))).toBeNull();
    expect(enter(named("Name", across(600)), icon("", across(900)))).toBeNull();
    expect(isUnderstood(enter(named("Μήνυμα", across(600)))!, null)).toBe(false);
    expect(enter(named("Name", across(600)), button("Save", across(900)))?.classes).toEqual([]);
  });
});

test("reads a screen of 2,000 nodes", () => {
  const rows = Array.from({ length: 666 }, (_, n) =>
    node({ ...clickable, ...across(300 + n * 100) }, text(`Person ${n}`), text("Pay me $5 tomorrow")),
  );
  const long = screen(list(...rows), field("Hi", { focused: true, hint: "Message" }, across(2250)));
  expect(controlAt(long, { x: 500, y: 350 })).toMatchObject({ label: "Person 0" });
  expect(controlForKey(long)?.classes).toEqual(["send"]);
  expect(outgoingOn(long)).toEqual({ text: "Hi", recipient: null, amount: null });
});
