import type { text } from "./english-appearance.ts";
import { translationOf } from "./translation.ts";

export default translationOf<typeof text>()({
  "theme.label": "主题",
  "theme.system": "跟随系统",
  "theme.light": "浅色",
  "theme.dark": "深色",
  "notifications.label": "通知",
  "notifications.default": "标签页在后台时，提醒你审批或接管。浏览器会先征求你的同意。",
  "notifications.on": "已开启。标签页在后台时，提醒你审批或接管。",
  "notifications.off": "已关闭。运行需要你时，标签页标题仍会提示。",
  "notifications.denied": "已被浏览器阻止。请在网站设置中允许通知。",
  "notifications.unsupported": "此浏览器不支持。运行需要你时，标签页标题仍会提示。",
});
