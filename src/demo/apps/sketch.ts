import { launcherActivity, type App, type Page } from "../system/app.ts";
import { column, iconButton, label, list, roundIcon, row } from "../views/controls.ts";
import { Scroller } from "../views/scroller.ts";
import { TextField } from "../views/text-field.ts";
import { white, iconColors } from "../views/theme.ts";
import { bubble, composer } from "./scaffold.ts";

export interface SketchState {
  draft: string;
  sent: string[];
}

const activity = ".SketchActivity";
const ink = iconColors.pink;

/** Holds the chat, which outlives the app. */
export class SketchModel {
  readonly sent: string[] = [];
  readonly scroller = new Scroller({ followsEnd: true });
  readonly draft: TextField = new TextField({
    hint: "Say something",
    action: "send",
    onEnter: () => this.send(),
  });

  send(): void {
    if (this.draft.text.trim() === "") return;
    this.sent.push(this.draft.text);
    this.draft.clear();
    this.scroller.scrollBy(Infinity);
  }

  clear(): void {
    this.sent.length = 0;
    this.draft.clear();
  }

  state(): SketchState {
    return { draft: this.draft.text, sent: [...this.sent] };
  }
}

/** Sketch draws its chat on a canvas, as games do, so a dump does not show what a tap would hit. */
export function sketchApp(model: SketchModel): App {
  return {
    package: "com.example.sketch",
    label: "Sketch",
    isSystem: false,
    icon: { name: "pencil", color: ink },
    clearData: () => model.clear(),
    activities: [launcherActivity(activity, () => chatPage(model))],
  };
}

function chatPage(model: SketchModel): Page {
  return {
    activity,
    drawnOnCanvas: true,
    build(theme) {
      const title = [roundIcon("pencil", ink, 38), label("Sketch club", { size: 20, color: theme.text })];
      const pink = { ...theme, accent: ink, onAccent: white };
      const bubbles = [
        bubble(theme, "Today's theme is lighthouses. What are you drawing?", false),
        ...model.sent.map((text) => bubble(pink, text, true)),
      ];
      const field = composer(theme, model.draft, { radius: 16 });
      const send = iconButton("arrowUp", "Send", white, {
        width: 52,
        height: 52,
        radius: 16,
        fill: ink,
        onTap: () => model.send(),
      });
      return column([
        row(title, { height: 64, padding: [0, 16], gap: 12 }),
        list(model.scroller, bubbles, { justify: "end", padding: [8, 14], gap: 10 }),
        row([field, send], { align: "end", padding: [8, 12], gap: 8 }),
      ]);
    },
  };
}
