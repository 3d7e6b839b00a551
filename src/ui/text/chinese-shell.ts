import type { shellText } from "./english-shell.ts";
import { translationOf } from "./translation.ts";

export default translationOf<typeof shellText>()({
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
