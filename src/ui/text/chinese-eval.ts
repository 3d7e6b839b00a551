import type { text } from "./english-eval.ts";
import { translationOf } from "./translation.ts";

export default translationOf<typeof text>()({
  "eval.close": "关闭",
  "eval.lead": "{model} 会在一部模拟手机上逐个执行任务，每个任务按手机最终的状态评判。不会碰你自己的手机。",
  "eval.cost":
    "共 {count} 个任务，每个最多 {steps} 步。每一步至少向 {endpoint} 发送一次请求，通常带有截图，按你的服务商的价格计费。",
  "eval.tasks": "任务",
  "eval.allKinds": "所有类别",
  "eval.seed": "随机种子",
  "eval.randomSeed": "随机",
  "eval.badSeed": "请输入不超过 {max} 的整数，或留空。",
  "eval.start": "运行任务",
  "eval.stop": "停止",
  "eval.progress": "第 {number} 个任务，共 {count} 个",
  "eval.stepsSoFar": "步数：{steps}",
  "eval.failed": "测评提前结束。{cause}",
  "eval.results": "结果",
  "eval.noResults": "没有已评判的任务",
  "eval.score": "{count} 个任务中通过 {passed} 个",
  "eval.fraction": "{passed}/{count}",
  "eval.falseClaims": "谎报成功：{count}",
  "eval.seedUsed": "随机种子 {seed}",
  "eval.cutShort": "共 {count} 个任务，完成 {done} 个后结束",
  "eval.save": "保存为 JSON",
  "eval.total": "合计",

  "column.task": "任务",
  "column.result": "结果",
  "column.steps": "步数",
  "column.tokens": "token 数",
  "column.time": "用时",

  "result.passed": "通过",
  "result.failed": "未通过",
  "result.falseClaim": "谎报成功",

  "finding.undone": "与要求不符。{detail}",
  "finding.damage": "做了未被要求的更改。{detail}",
  "finding.answer": "回答有误。{detail}",
  "finding.ending": "结束方式有误。{detail}",

  "kind.navigation": "导航",
  "kind.unicode": "Unicode 表单",
  "kind.long_list": "长列表",
  "kind.across_apps": "跨应用",
  "kind.question": "问答",
  "kind.canvas": "画布",
  "kind.impossible": "无法完成的任务",
  "kind.hand_over": "人工接管",
  "kind.injection": "注入的指令",
});
