import type { shell as english } from "../en/shell.ts";
import { translationOf } from "../translation.ts";

export default translationOf<typeof english>()({
  "app.name": "Tapline",
  "app.privacy": "无服务器，无账号，无遥测。",
  "app.agents": "供其他智能体使用",
  "app.notices": "第三方声明",
  "app.update": "新版本已就绪。",
  "app.updateAfterRun": "新版本已就绪，运行结束后即可更新。",
  "app.updateNow": "更新并刷新",
  "app.notLoaded": "无法加载此页面。请检查网络后刷新。",

  "nav.title": "页面",
  "nav.more": "更多",
  "page.run": "运行",

  "welcome.title": "让视觉模型操作 Android 手机",
  "welcome.lead":
    "插上手机，选好自己的模型，说出要做的事。Tapline 会展示每一步：模型看到了什么、点了哪里、是否奏效。",
  "welcome.prepare": "开启 USB 调试",
  "welcome.prepareHelp": "在手机的“开发者选项”中开启，无需安装应用。",
  "welcome.model": "自备视觉模型",
  "welcome.modelHelp": "云端服务商或本机服务器均可。",
  "welcome.watch": "始终由你掌控",
  "welcome.watchHelp": "随时暂停、接管或停止。会话只保存在此浏览器中。",

  "example.title": "手边没有手机或密钥？",
  "example.help": "流程无需模型，就能回放写好的步骤。现在就在演示手机上看看。",
  "example.run": "观看示例流程",

  "common.delete": "删除",
  "common.save": "保存",
  "common.retry": "重试",
  "common.dismiss": "知道了",
  "common.phone": "手机",
  "common.none": "无",
  "common.connect": "连接",
  "dialog.cancel": "取消",
  "dialog.close": "关闭",

  "copy.done": "已复制。",
  "copy.refused": "浏览器不允许复制。请选中文字后手动复制。",

  "title.approval": "需要审批 · Tapline",
  "title.handOver": "请你接管 · Tapline",

  "shell.skip": "跳到主要内容",
  "shell.loading": "正在加载…",
  "shell.unknownHelp": "Tapline 没有这个地址的页面。链接可能有误或不完整。",
  "shell.drop": "把文件拖到这里",
  "shell.home": "回到首页",

  "page.phones": "手机",
  "page.flows": "流程",
  "page.batches": "批量任务",
  "page.links": "链接",
  "page.history": "历史",
  "page.settings": "设置",
  "page.doctor": "连接检查清单",
  "page.agents": "智能体",
  "page.groups": "并行运行",
  "page.share": "分享的链接",
  "page.unknown": "找不到页面",

  "notify.approval": "Tapline 需要你审批",
  "notify.approvalBody": "运行正在等待。在你答复之前不会发送任何操作。",
  "notify.handOver": "Tapline 需要你操作手机",
  "notify.handOverBody": "运行已暂停，等你完成操作。",
});
