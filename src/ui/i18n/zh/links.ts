import type { links as english } from "../en/links.ts";
import { translationOf } from "../translation.ts";

export default translationOf<typeof english>()({
  "links.lead":
    "链接可以一步打开应用内的页面。模型会看到与任务相关的链接，用它们代替逐步点按。每个应用下还有你的备注和 Tapline 记住的路线。",
  "links.add": "添加链接",
  "links.reset": "重置学到的链接",
  "links.loading": "正在加载链接…",

  "apps.title": "应用",
  "apps.search": "搜索应用",
  "apps.onPhone": "已安装",
  "apps.notOnPhone": "未安装",
  "apps.known": "有链接的应用",
  "apps.listing": "正在读取手机的应用…",
  "apps.noPhone": "连接手机后，还能查看它的应用并试用链接。",
  "apps.choose": "请在上方选择一部。",
  "apps.noMatch": "没有与“{query}”匹配的应用。",
  "apps.linkCount": "{count} 个链接",
  "apps.chooser": "多个应用",

  "schemes.title": "协议（scheme）",
  "schemes.reading": "正在查询手机…",
  "schemes.none": "此应用不接受任何协议的链接。",
  "schemes.help": "协议只表明应用会接收这类链接，不代表存在哪些页面。",

  "links.origin.own": "你的链接",
  "links.origin.curated": "内置链接",
  "links.origin.learned": "学到的链接",

  "links.app.emptyTitle": "此应用还没有链接",
  "links.app.emptyHelp": "可以自行添加，或让 Tapline 从打开过的链接中学习格式。",

  "link.unverified": "未验证",
  "link.notOffered": "不提供给模型",
  "link.verified": "{count} 次已验证",
  "link.hijacked": "{count} 次被劫持",
  "link.unknown": "{count} 次未知",
  "link.open": "打开",
  "link.openNamed": "打开 {name}",
  "link.forget": "移除",
  "link.forgetNamed": "移除 {name}",
  "link.forgetCounts": "清除计数",
  "link.forgetCountsNamed": "清除计数：{name}",
  "link.editNamed": "编辑 {name}",
  "link.deleteNamed": "删除 {name}",

  "links.edit.title": "编辑链接",
  "links.edit.id": "ID",
  "links.edit.idExample": "shop.search",
  "links.edit.idHelp": "模型根据其中的单词判断页面的用途。",
  "links.edit.package": "包名",
  "links.edit.packageExample": "com.example.shop",
  "links.edit.template": "URL 模板",
  "links.edit.templateHelp": "每个值用花括号括起的名称表示。打开时会对值进行百分号编码。",
  "links.edit.action": "Intent action",
  "links.edit.actionExample": "android.settings.NFC_SETTINGS",
  "links.edit.actionHelp": "仅用于没有 URL，或两者都需要的页面。",

  "links.try.title": "在手机上打开",
  "links.try.objective": "打开链接 {name}",

  "links.delete.title": "要删除 {name} 吗？",
  "links.delete.body": "模板及其计数将被删除，且无法撤销。",

  "links.reset.title": "要重置学到的链接吗？",
  "links.reset.body": "所有学到的模板和计数都将清除，曾被劫持的链接会重新提供给模型。你自己的链接会保留。",
  "links.reset.confirm": "重置",
});
