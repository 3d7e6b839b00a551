import type { appErrors } from "../../../core/messages/app-errors.ts";
import { translationOf } from "../translation.ts";

export default translationOf<typeof appErrors>()({
  "link.unresolvable": "手机上没有应用能打开“{url}”。请通过应用的界面进入该页面。",
  "app.notFound": "未安装名为“{app}”的应用。可用的有：{installed}。",
  "app.notFoundSearchStore":
    "未安装名为“{app}”的应用。可打开 market://search?q={query} 在商店中搜索，或改用：{installed}。",
  "app.missing": "未安装 {package}。请在手机上安装后重试。",
  "app.noLauncher": "{package} 已安装，但已停用或没有可打开的界面。请改用其他应用，或在“设置”中启用它。",
  "app.ambiguous": "有多个应用都叫“{app}”。请使用其中一个的包名：{candidates}。",
  "app.unknownUser": "手机未告知当前是哪个用户，因此没有停止或清除任何应用。请在手机的“设置”中手动操作。",
  "app.otherProfile":
    "前台应用属于另一份资料（如工作资料或应用分身），因此没有停止或清除任何应用。若要操作主资料中的应用，请先回到主屏幕；否则请使用手机的“设置”。",
  "app.launch": "Android 无法打开它：{detail}。请改从主屏幕进入。",
});
