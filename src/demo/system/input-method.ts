import { column, icon, label, row } from "../views/controls.ts";
import type { IconName } from "../views/icons.ts";
import type { TextField } from "../views/text-field.ts";
import type { Theme } from "../views/theme.ts";
import type { Widget } from "../views/widget.ts";

const letterRows = ["qwertyuiop", "asdfghjkl", "zxcvbnm"] as const;
const symbolRows = ["1234567890", "@#$_&-+()/", "*\"':;!?"] as const;
const gap = 5;
const padding = 8;

/** The focused field and the on-screen keyboard that types into it. */
export class InputMethod {
  #focused: TextField | undefined;
  #shown = false;
  #shownAt = 0;
  #mode: "lower" | "upper" | "symbols" = "lower";

  get focused(): TextField | undefined {
    return this.#focused;
  }

  get shown(): boolean {
    return this.#shown;
  }

  get shownAt(): number {
    return this.#shownAt;
  }

  focus(field: TextField): void {
    this.#focused = field;
    field.moveTo(field.cursor);
    if (this.#shown) return;
    this.#shown = true;
    this.#shownAt = performance.now();
    this.#mode = "lower";
  }

  /** The field keeps the focus, so key events still reach it. */
  hide(): void {
    this.#shown = false;
  }

  blur(): void {
    this.#focused = undefined;
    this.hide();
  }

  buildKeyboard(theme: Theme, height: number): Widget {
    const shape = { height: (height - 2 * padding - 6 * gap) / 4, radius: 8 };
    const symbols = this.#mode === "symbols";
    const key = (text: string): Widget => {
      const typed = this.#mode === "upper" ? text.toUpperCase() : text;
      const style = { size: 21, color: theme.text, centered: true };
      return label(typed, style, { ...shape, grow: 1, fill: theme.key, onTap: () => this.#type(typed) });
    };
    const iconKey = (name: IconName, description: string, onTap: () => void, lit = false): Widget => ({
      ...icon(name, lit ? theme.onAccent : theme.text, 22),
      ...shape,
      description,
      grow: 1.5,
      fill: lit ? theme.accent : theme.functionKey,
      onTap,
    });
    const shift = (): void => {
      this.#mode = this.#mode === "lower" ? "upper" : "lower";
    };
    const switchLayout = (): void => {
      this.#mode = symbols ? "lower" : "symbols";
    };
    const [top, middle, bottom] = symbols ? symbolRows : letterRows;
    const rows = [
      Array.from(top, key),
      symbols ? Array.from(middle, key) : [{ grow: 0.4 }, ...Array.from(middle, key), { grow: 0.4 }],
      [
        iconKey("shift", "Shift", shift, this.#mode === "upper"),
        ...Array.from(bottom, key),
        iconKey("backspace", "Backspace", () => this.#focused?.erase(-1)),
      ],
      [
        label(
          symbols ? "ABC" : "?123",
          { size: 14, weight: 500, color: theme.text, centered: true },
          { ...shape, grow: 1.5, fill: theme.functionKey, onTap: switchLayout },
        ),
        key(","),
        { ...key(" "), description: "Space", grow: 5.5 },
        key("."),
        iconKey("enter", "Enter", () => this.#focused?.enter(), true),
      ],
    ];
    return column(
      rows.map((keys) => row(keys, { gap })),
      { fill: theme.keyboard, padding: [padding, gap], gap: 2 * gap },
    );
  }

  #type(text: string): void {
    this.#focused?.insert(text);
    if (this.#mode === "upper") this.#mode = "lower";
  }
}
