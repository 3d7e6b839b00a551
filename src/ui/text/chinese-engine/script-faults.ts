import type { scriptErrors } from "../../../core/messages/script-errors.ts";
import { translationOf } from "../translation.ts";

export default translationOf<typeof scriptErrors>()({
  "call.unknown": "没有“{name}”这个命令。可用命令：{known}。",
  "session.driven": "模型正在运行此会话。请将其停止，或等它结束。",
  "session.personsOwn": "此会话由你本人打开。脚本须等它结束，再新建自己的会话。",
  "session.onePhoneFlow": "流程只在一部手机上运行。要在多部手机上并行运行，请使用 run_on_each。",
  "session.notOnePhone": "流程只在一部手机上运行，而此会话用了多部。请分别录制每部手机的部分。",
  "group.oneJob": "“task”“flow”和“yaml”须且只能提供一个。",
  "finish.noEvidence":
    "“completed”要求在 evidenceObservationIds 中提供每部手机最新一次观察的 ID。请先观察并核对屏幕，再传入这些 ID。",
});
