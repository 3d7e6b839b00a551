import type { EditorInfo } from "../views/editor-info.ts";
import type { Task } from "../system/activity-manager.ts";
import type { Page } from "../system/app.ts";

/** Records one start of input on a field, or on a window with no focused field. */
export interface InputStart {
  sequence: number;
  time: Date;
  task: Task;
  page: Page;
  editor: EditorInfo | undefined;
}

const kept = 16;

export class InputHistory {
  #starts: InputStart[] = [];

  /** The oldest start comes first. */
  get starts(): readonly InputStart[] {
    return this.#starts;
  }

  add(front: { task: Task; page: Page }, editor: EditorInfo | undefined): void {
    const sequence = (this.#starts.at(-1)?.sequence ?? 0) + 1;
    this.#starts = [...this.#starts, { sequence, time: new Date(), ...front, editor }].slice(-kept);
  }
}
