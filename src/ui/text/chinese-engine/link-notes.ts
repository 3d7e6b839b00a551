import type { linkNotes } from "../../../core/messages/link-notes.ts";
import { translationOf } from "../translation.ts";

export default translationOf<typeof linkNotes>()({
  "verdict.apps": "应用：{apps}",
  "verdict.links": "链接：{links}",
  "verdict.linkNoEffect": "{package} 已在前台，链接没有改变它的画面。",
  "verdict.storeOpened": "未安装 {package}，已改为打开它的商店页面。安装需要你的批准。",
  "verdict.storeNotOpened": "未安装 {package}，它的商店页面也没有打开。",
});
