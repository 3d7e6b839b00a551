import type { flowNotes } from "../../../core/messages/flow-notes.ts";
import { translationOf } from "../translation.ts";

export default translationOf<typeof flowNotes>()({
  "verdict.visible": "已在屏幕上看到。",
  "verdict.notVisible": "不在屏幕上。",
  "verdict.screenshot": "截图已随这一步保存。",
  "verdict.screenshotWithheld": "屏幕上可能有机密，因此没有保存截图。",
  "verdict.screenshotsOff": "截图设置为不保存，因此没有保存截图。",
  "verdict.alreadySet": "开关已是录制时的最终状态，因此没有改动。",
  "verdict.passedOver": "已跳过这个可选步骤。{reason}",
  "verdict.mismatch": "画面与流程不匹配。{reason}",
  "flow.enterPassword": "请输入密码。",
  "flow.doneByPerson": "请在手机上完成你在录制会话的第 {index} 步之前亲手做过的操作。",
  "flow.notRecorded": "会话的第 {index} 步未能录制。请在手机上完成它。",
  "summary.flowDone": "流程的所有步骤均已执行。",
  "summary.flowPassedOver": "流程已运行完毕，跳过了 {count} 个可选步骤。",
  "summary.flowRepaired": "流程已运行完毕，其中 {count} 步由模型代为完成。",
});
