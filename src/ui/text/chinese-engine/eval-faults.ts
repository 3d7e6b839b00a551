import type { evalErrors } from "../../../core/messages/eval-errors.ts";
import { translationOf } from "../translation.ts";

export default translationOf<typeof evalErrors>()({
  "eval.running": "任务测评已在此标签页中运行。请等待它结束，或将其停止。",
  "eval.unknownTask": "测评中没有名为“{name}”的任务或类别。现有：{known}。",
  "eval.unaided": "模型请求人工接管，但人已无法再帮忙，因此测评结束了此任务。",
});
