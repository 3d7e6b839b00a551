import type { ts } from "./english-session.ts";
import { translationOf } from "./translation.ts";

export default translationOf<typeof ts>()({
  "session.all": "查看全部",
  "session.inspect": "逐步查看",
  "session.inspectStep": "在历史中查看此步骤",
  "session.cleanUp": "去清理",
  "session.pin": "固定",
  "session.pinHelp": "已固定的会话不会被自动清理。",
  "session.export": "导出",
  "session.rerun": "重新运行",

  "budget.title": "预算",
  "budget.stepsLeft": "剩余 {left} 步，共 {limit} 步",
  "progress.label": "进度",
  "progress.ofPlan": "计划：已完成 {done} 项，共 {count} 项",
  "progress.ofFlow": "流程第 {at} 步，共 {count} 步",

  "step.partlyRan": "{total} 个动作中只执行了 {ran} 个。",
  "step.thenStopped": "随后停止：{error}",
});
