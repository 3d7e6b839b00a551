import type { StepRecord } from "../../core/records.ts";
import { t } from "./text.ts";
import { durationText } from "./time.ts";

export function actionText({ action, rationale: { target } }: StepRecord): string {
  switch (action.action) {
    case "tap":
      return target ? t("action.tapTarget", { target }) : t("action.tap", { x: action.x, y: action.y });
    case "swipe":
      return t("action.swipe", { x1: action.x1, y1: action.y1, x2: action.x2, y2: action.y2 });
    case "type": {
      const typing = t(action.replace ? "action.replace" : "action.type", { text: action.text });
      return action.submit ? t("action.submit", { typing }) : typing;
    }
    case "key":
      return t("action.key", { key: action.key.replaceAll("_", " ") });
    case "open_app":
      return t("action.openApp", { app: action.app });
    case "wait":
      return t("action.wait", { time: durationText(action.duration) });
    case "finish":
      return t("action.finish");
  }
}
