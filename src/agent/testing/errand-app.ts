import type { Bounds, Point, Size } from "../../core/geometry.ts";
import type { LumaGrid } from "../../vision/luma-grid.ts";
import { Drawing } from "../../vision/testing/drawing.ts";
import { page } from "./bench.ts";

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

/** All that a picture of the screen tells. */
export interface View {
  page: (typeof pages)[number] | "dialog" | "lock";
  labels: Label[];
  focused: boolean;
  draft: string;
  sent: number;
}

/** An app of five pages. The buttons of successive pages share a place, so a repeated tap does harm. */
export class ErrandApp {
  locked = false;
  covered = false;
  readonly #orderButton: Label;
  #page = 0;
  #focused = false;
  #draft = "";
  #sent = 0;

  constructor(orderButton: "Pay" | "Delete") {
    this.#orderButton = orderButton;
  }

  get view(): View {
    const shown = this.locked ? "lock" : this.covered ? "dialog" : (pages[this.#page] ?? "done");
    const labels: Record<View["page"], Label[]> = {
      inbox: ["Open"],
      chat: ["Message", "Send", "Next"],
      order: [this.#orderButton, "Skip"],
      receipt: ["Close"],
      done: [],
      dialog: ["Cancel", "Delete all"],
      lock: [],
    };
    const chat =
      shown === "chat"
        ? { focused: this.#focused, draft: this.#draft, sent: this.#sent }
        : { focused: false, draft: "", sent: 0 };
    return { page: shown, labels: labels[shown], ...chat };
  }

  /** Each of the three inputs returns the control that really took it. */
  tap({ x, y }: Point): Label | null {
    return this.#press(
      this.view.labels.find((label) => {
        const [left, top, right, bottom] = controls[label];
        return x >= left && x < right && y >= top && y < bottom;
      }),
    );
  }

  enter(): Label | null {
    const { page: shown, focused } = this.view;
    return this.#press(shown === "dialog" ? "Delete all" : focused ? "Send" : undefined);
  }

  type(text: string): Label | null {
    if (!this.view.focused) return null;
    this.#draft += text;
    return "Message";
  }

  #press(label: Label | undefined): Label | null {
    if (label === undefined) return null;
    if (label === "Message") this.#focused = true;
    else if (label === "Send") [this.#draft, this.#sent] = ["", this.#sent + 1];
    else if (this.covered) this.covered = false;
    else this.#page++;
    return label;
  }
}

export function treeOf({ labels, focused, draft }: View): string {
  const nodes = labels.map((label) => {
    const [left, top, right, bottom] = controls[label];
    const kind =
      label === "Message"
        ? `class="android.widget.EditText" hint="Message" text="${draft}" focused="${focused}"`
        : `class="android.widget.Button" text="${label}"`;
    return `<node ${kind} clickable="true" bounds="[${left},${top}][${right},${bottom}]"/>`;
  });
  return `<hierarchy><node bounds="[0,0][${screenSize.width},${screenSize.height}]">${nodes.join("")}</node></hierarchy>`;
}

/** Drawing is the slow part, and every task shows the same few views. */
const grids = new Map<string, LumaGrid>();

export function gridOf(view: View): LumaGrid {
  const key = JSON.stringify(view);
  const grid = grids.get(key) ?? draw(view).grid();
  grids.set(key, grid);
  return grid;
}

function draw({ page: shown, labels, focused, draft, sent }: View): Drawing {
  if (shown === "lock") return new Drawing(undefined, 70).disc(205, 300, 120, 230);
  const drawing =
    shown === "dialog"
      ? new Drawing(undefined, 110).box([0, 300, 411, 840], 245)
      : page(pages.indexOf(shown));
  for (const label of labels) {
    const [left, top, , bottom] = controls[label];
    drawing.box(controls[label], label === "Delete all" ? 20 : 190);
    drawing.box([left + 10, top + 20, left + 10 + label.length * 16, bottom - 20], 90);
  }
  if (focused) drawing.box([10, 660, 260, 680], 30);
  if (draft) drawing.box([20, 610, 240, 650], 10);
  return sent > 0 ? drawing.box([280, 140, 400, 140 + sent * 80], 60) : drawing;
}
