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

  "columns.label": "要收集的列",
  "columns.placeholder": "选填，例如：名称，价格",
  "columns.tooMany": "共有 {count} 列，而表格最多 {max} 列。请删去一些。",
  "columns.tooLong": "这些列名太长。请缩短列名，并在任务中说明各列的含义。",

  "offer.label": "已保存的流程：{name}",
  "offer.title": "有一个已保存的流程与此相符",
  "offer.titleNoModel": "有一个已保存的流程与此相符，且无需模型",
  "offer.default": "留空则使用所示的默认值。",
  "offer.needed": "流程需要这个值。",
  "offer.secrets": "请先在流程页面输入它的机密：{names}",
  "offer.grants": "无需询问即可执行：{grants}",
  "offer.open": "查看步骤",
  "offer.otherwise": "也可以点击“开始”，把任务交给模型。",

  "criteria.title": "成功标准",
  "criteria.placeholder": "选填，每行一条",

  "limits.title": "上限与等待",

  "savedModel.first": "任意视觉模型，云端或自建均可。",
  "savedModel.edit": "编辑",
  "savedModel.editLabel": "编辑此模型",
});
