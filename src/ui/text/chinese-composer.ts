import type { composerText } from "./english-composer.ts";
import { translationOf } from "./translation.ts";

export default translationOf<typeof composerText>()({
  "examples.title": "示例任务",
  "examples.reply": "回复牙医（Dentist），说我会去",
  "examples.version": "在设置里查看 Android 版本",
  "examples.battery": "告诉我当前电量",
  "examples.storage": "看看还剩多少存储空间",
  "savedModel.first": "任意视觉模型，云端或自建均可。",
  "savedModel.edit": "编辑",
  "savedModel.editLabel": "编辑此模型",
  "options.title": "标准与上限",
  "options.titleWithCriteria": "标准（{count}）与上限",
  "notifyOffer.ask": "运行需要我时通知我",
});
