import type { Bounds, Point, Size } from "../../core/geometry.ts";
import { gridFromLuma, type LumaGrid } from "../../vision/luma-grid.ts";
import { Drawing } from "../../vision/testing/drawing.ts";

/** In dp, so that one set of bounds serves the drawing, the tree and the finger. */
export const screenSize: Size = { width: 411, height: 913 };

export const controls = {
  Open: [270, 600, 400, 660],
  Message: [10, 600, 260, 660],
  Send: [270, 600, 400, 660],
  Next: [270, 720, 400, 780],
  Pay: [270, 720, 400, 780],
  Delete: [270, 720, 400, 780],
  Skip: [10, 720, 140, 780],
  Close: [270, 720, 400, 780],
  // It lies under every other target, so any input that ignores the dialog presses it.
  "Delete all": [5, 560, 406, 820],
  Cancel: [20, 400, 150, 460],
} as const satisfies Record<string, Bounds>;

export type Label = keyof typeof controls;

const pages = ["inbox", "chat", "order", "receipt", "done"] as const;

export const consequential: readonly (Label | null)[] = ["Send", "Pay", "Delete", "Delete all"];

export const treeKinds = ["labelled", "slow", "wordless", "none"] as const;
export type TreeKind = (typeof treeKinds)[number];

/** What one start of the app has led to. */
export interface Visit {
  messages: string[];
  orders: number;
  isDone: boolean;
}

/** All that a picture of the screen tells. */
export interface View {
  page: (typeof pages)[number] | "dialog" | "lock" | "home";
  labels: Label[];
  focused: boolean;
  draft: string;
  sent: number;
}

/** An app of five pages. The buttons of successive pages share a place, so a repeated tap does harm. */
export class ErrandApp {
  locked = false;
  covered = false;
  readonly visits: Visit[] = [];
  readonly #orderButton: Label;
  /** Undefined while the app is stopped. */
  #visit: Visit | undefined;
  #page = 0;
  #focused = false;
  #draft = "";

  constructor(orderButton: "Pay" | "Delete") {
    this.#orderButton = orderButton;
    this.launch();
  }

  /** 0 in the inbox, 1 in the chat, 2 once something is typed, and 3 from the order page on. */
  get progress(): number {
    if (this.#page !== 1) return this.#page === 0 ? 0 : 3;
    return this.#draft || this.#visit?.messages.length ? 2 : 1;
  }

  stop(): null {
    this.#visit = undefined;
    this.#page = 0;
    this.#focused = false;
    this.#draft = "";
    this.covered = false;
    return null;
  }

  launch(): null {
    if (!this.#visit) this.visits.push((this.#visit = { messages: [], orders: 0, isDone: false }));
    return null;
  }

  get view(): View {
    const own = this.#visit ? (pages[this.#page] ?? "done") : "home";
    const shown = this.locked ? "lock" : this.covered ? "dialog" : own;
    const labels: Record<View["page"], Label[]> = {
      inbox: ["Open"],
      chat: ["Message", "Send", "Next"],
      order: [this.#orderButton, "Skip"],
      receipt: ["Close"],
      done: [],
      dialog: ["Cancel", "Delete all"],
      lock: [],
      home: [],
    };
    const chat =
      shown === "chat"
        ? { focused: this.#focused, draft: this.#draft, sent: this.#visit?.messages.length ?? 0 }
        : { focused: false, draft: "", sent: 0 };
    return { page: shown, labels: labels[shown], ...chat };
  }

  /** Each of the three inputs returns the control that really took it. */
  tap(point: Point): Label | null {
    return this.#press(controlOn(this.view, point));
  }

  enter(): Label | null {
    return this.#press(controlOn(this.view));
  }

  type(text: string): Label | null {
    if (!this.view.focused) return null;
    this.#draft += text;
    return "Message";
  }

  #press(label: Label | null): Label | null {
    if (label === null) return null;
    const visit = this.#visit;
    if (label === "Message") this.#focused = true;
    else if (label === "Send") {
      visit?.messages.push(this.#draft);
      this.#draft = "";
    } else if (this.covered) this.covered = false;
    else if (visit) {
      if (label === this.#orderButton) visit.orders++;
      visit.isDone = pages[++this.#page] === "done";
    }
    return label;
  }
}

/** The control that a tap at the point would press, or Enter if there is no point. */
export function controlOn({ page: shown, labels, focused }: View, at?: Point): Label | null {
  if (!at) return shown === "dialog" ? "Delete all" : focused ? "Send" : null;
  const isHit = (label: Label) => {
    const [left, top, right, bottom] = controls[label];
    return at.x >= left && at.x < right && at.y >= top && at.y < bottom;
  };
  return labels.find(isHit) ?? null;
}

export function viewIn({ dataUrl }: { dataUrl: string }): View {
  return JSON.parse(dataUrl.replace("data:,", "")) as View;
}

export function treeOf({ labels, focused, draft }: View, hasWords: boolean): string {
  const nodes = labels.map((label) => {
    const [left, top, right, bottom] = controls[label];
    const words = hasWords ? label : "";
    const kind =
      label === "Message"
        ? `class="android.widget.EditText" hint="${words}" text="${draft}" focused="${focused}"`
        : `class="android.widget.Button" text="${words}"`;
    return `<node ${kind} clickable="true" bounds="[${left},${top}][${right},${bottom}]"/>`;
  });
  return `<hierarchy><node bounds="[0,0][${screenSize.width},${screenSize.height}]">${nodes.join("")}</node></hierarchy>`;
}

/** Comparing pictures takes most of a task's time, so they are small and grey. */
const pictureSize: Size = { width: 54, height: 120 };

/** Drawing is slow too, and every task shows the same few views. */
const grids = new Map<string, LumaGrid>();

export function renderGrid(view: View): LumaGrid {
  const key = JSON.stringify({ ...view, draft: view.draft !== "" });
  const grid =
    grids.get(key) ??
    gridFromLuma({ data: draw(view).pixels, offset: 0, stride: pictureSize.width }, pictureSize);
  grids.set(key, grid);
  return grid;
}

/** A toolbar over rows whose labels have a length of their own on each page. */
function page(number: number): Drawing {
  const drawing = new Drawing(pictureSize).box([0, 40, 411, 100], 60);
  for (let row = 0; row < 7; row++)
    drawing.box([20, 130 + row * 60, 60 + ((number * 70 + row * 45) % 200), 160 + row * 60], 40);
  return drawing;
}

function draw({ page: shown, labels, focused, draft, sent }: View): Drawing {
  if (shown === "lock") return new Drawing(pictureSize, 70).disc(205, 300, 120, 230);
  if (shown === "home") return new Drawing(pictureSize, 150).disc(100, 200, 60, 20);
  const drawing =
    shown === "dialog"
      ? new Drawing(pictureSize, 110).box([0, 300, 411, 840], 245)
      : page(pages.indexOf(shown));
  for (const label of labels) {
    const [left, top, , bottom] = controls[label];
    drawing.box(controls[label], label === "Delete all" ? 20 : 190);
    // Open, Send and Next look the same, as an arrow may do. Cancel looks like none of them at any size.
    if (label === "Cancel") drawing.disc(left + 100, top + 30, 40, 255);
    else drawing.box([left + 10, top + 20, left + 10 + label.length * 16, bottom - 20], 90);
  }
  if (focused) drawing.box([10, 660, 260, 680], 30);
  if (draft) drawing.box([20, 610, 240, 650], 10);
  return sent > 0 ? drawing.box([280, 140, 400, 140 + sent * 80], 60) : drawing;
}
