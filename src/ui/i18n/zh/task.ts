import type { task as english } from "../en/task.ts";
import { translationOf } from "../translation.ts";

export default translationOf<typeof english>()({
  "sharing.title": "多部手机如何分工",
  "sharing.across": "共同完成一个任务",
  "sharing.acrossHelp": "模型能看到所有屏幕，每次操作其中一部。请在任务中写明手机名称。",
  "sharing.each": "各自执行同一任务",
  "sharing.eachHelp": "并行运行，各有自己的会话和上限。",

  "task.label": "任务",
  "task.placeholder": "想让手机做什么？",
  "task.exampleWifi": "打开设置，关闭 Wi-Fi",
  "task.exampleNote": "写一条笔记，内容是“买燕麦奶”",
  "task.noBudget": "不限",
  "task.start": "开始",
  "task.disclosure": "手机截图将发送到：{endpoint}。",
  "task.disclosureTextOnly": "手机屏幕上的文字将发送到：{endpoint}。",
  "task.disclosureLocator": "截图将发送给位于 {endpoint} 的定位模型。",
  "task.someEndpoint": "上方的接口",
  "task.examples.title": "示例任务",
  "task.examples.reply": "回复牙医（Dentist），说我会去",
  "task.examples.version": "在设置里查看 Android 版本",
  "task.examples.battery": "告诉我当前电量",
  "task.examples.storage": "看看还剩多少存储空间",
  "task.options.title": "标准与上限",
  "task.options.titleWithCriteria": "标准（{count}）与上限",
  "task.notifyOffer.ask": "运行需要我时通知我",

  "criteria.title": "成功标准",
  "criteria.placeholder": "选填，每行一条",

  "limits.title": "上限与等待",

  "savedModel.first": "任意视觉模型，云端或自建均可。",
  "savedModel.edit": "编辑",
  "savedModel.editLabel": "编辑此模型",
});
