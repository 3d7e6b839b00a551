import type { ActivityManager } from "../../system/activity-manager.ts";
import { Scroller } from "../../views/scroller.ts";
import { TextField } from "../../views/text-field.ts";
import { rowHeight } from "../scaffold.ts";

export const labPackage = "com.example.lab";
/** This is the width of a card plus the gap after it. */
export const cardPitch = 140;

export interface LabState {
  /** This is "Lab", or the label of the row whose page is open. */
  page: string;
  counter: number;
  doubleTaps: number;
  longPresses: number;
  captions: boolean;
  submits: number;
  /** These give the number in the label of the first row or card of which any part shows. */
  firstVisibleRow: number;
  firstVisibleCard: number;
  fields: { name: string; story: string; code: string; password: string };
}

/** Records what has been done in Lab. It outlives the app, so a test can read it at any time. */
export class LabModel {
  counter = 0;
  doubleTaps = 0;
  longPresses = 0;
  captions = false;
  submits = 0;
  readonly rows = new Scroller();
  readonly cards = new Scroller();
  readonly fields = {
    name: new TextField({ hint: "Name", onEnter: () => this.submits++ }),
    story: new TextField({ hint: "Story", multiline: true, maxLength: 5000 }),
    code: new TextField({ hint: "Code", maxLength: 4 }),
    password: new TextField({ hint: "Password", type: "password" }),
  };

  clear(): void {
    this.counter = this.doubleTaps = this.longPresses = this.submits = 0;
    this.captions = false;
    for (const scroller of [this.rows, this.cards]) scroller.scrollBy(-Infinity);
    for (const field of Object.values(this.fields)) field.clear();
  }

  state(activities: ActivityManager): LabState {
    const { name, story, code, password } = this.fields;
    return {
      page: activities.topPageOf(labPackage)?.name ?? "Lab",
      counter: this.counter,
      doubleTaps: this.doubleTaps,
      longPresses: this.longPresses,
      captions: this.captions,
      submits: this.submits,
      firstVisibleRow: Math.floor(this.rows.offset / rowHeight) + 1,
      firstVisibleCard: Math.floor(this.cards.offset / cardPitch) + 1,
      fields: { name: name.text, story: story.text, code: code.text, password: password.text },
    };
  }
}
