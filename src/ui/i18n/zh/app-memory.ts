import type { appMemory as english } from "../en/app-memory.ts";
import { translationOf } from "../translation.ts";

export default translationOf<typeof english>()({
  "appNotes.title": "你的备注",
  "appNotes.help": "任务提到此应用或此应用在前台时，模型会把备注当作你说的话。请勿在此填写密码。",
  "appNotes.example": "例如：我的订单在“我的”里，不在“购物车”里。",
  "appNotes.save": "保存备注",
  "appNotes.saved": "已保存",

  "routes.title": "已记住的路线",
  "routes.none": "还没有。Tapline 会记住已完成的任务经过的菜单。",
  "routes.off": "“记住路线”已关闭，不会保存或提供任何路线。",
  "routes.settings": "设置",
  "routes.item": "某一项",
  "routes.switches": "该页的开关：{labels}",
  "routes.used": "上次使用：{date}",
  "routes.forget": "忘记",
  "routes.forgetNamed": "忘记 {route}",
  "routes.forgetApp": "忘记这些路线",
  "routes.forgetAppTitle": "忘记此应用的路线？",
  "routes.forgetAppBody": "你的备注会保留。之后的任务可能会重新记住这些路线。",

  "memory.title": "路线和应用备注",
  "memory.help": "打开一个应用，即可查看其路线或为它写备注。",
  "memory.none": "目前还没有。",
  "memory.showApps": "查看应用",
  "memory.routeCount": "路线：{count}",
  "memory.clear": "清除…",
  "memory.clearTitle": "忘记所有路线？",
  "memory.clearBody": "所有应用的路线都会被忘记。此操作无法撤销。",
  "memory.clearNotes": "同时删除我的备注",
});
