import type { appErrors } from "../../../../core/messages/app-errors.ts";
import { translationOf } from "../../translation.ts";

export default translationOf<typeof appErrors>()({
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

  "link.invalid": "“{url}”不是完整的地址。请以协议开头，例如 https://。",
  "link.forbidden": "Tapline 从不打开 {scheme} 链接。请使用网址或应用自己的链接。",
  "link.unknown": "没有链接“{id}”。请使用 list_links 给出的 ID。",
  "link.params": "此链接只接受这些参数：{link}。请逐一提供，不要多给。",
  "link.value": "参数 {name} 是链接路径的一部分，不能为空或只含句点。请填写实际的值。",
  "link.requiresHuman":
    "链接中含有“{word}”，因此 Tapline 没有打开。可能付款、发送或发布的链接，需要你在手机上亲自完成。",
  "link.missedBefore":
    "第 {step} 步的 {family} 链接没有到达目标，因此不再尝试它的变体。请通过应用的界面进入该页面。",
  "link.unresolvable": "手机上没有应用能打开“{url}”。请通过应用的界面进入该页面。",

  "ownLink.id": "ID 须以字母开头，最多 60 个字符，可含字母、数字、句点、连字符和下划线，例如 shop.search。",
  "ownLink.idReserved": "ID“{id}”已留给内置链接或学到的链接。请换一个。",
  "ownLink.idTaken": "你已有链接“{id}”。请换一个 ID，或编辑原有链接。",
  "ownLink.package": "“{package}”不是包名。请写成 com.example.shop 的形式。",
  "ownLink.empty": "请至少填写 URL 模板和 Intent action 中的一项。",
  "ownLink.scheme": "模板须以协议开头，例如 https:// 或 shop://。协议中不能有占位符。",
  "ownLink.placeholder": "占位符须写成花括号括起的名称，只含字母和数字。花括号本身请写成 %7B 或 %7D。",
  "ownLink.space": "模板不能包含空格或换行。空格请写成 %20。",
  "ownLink.action": "“{action}”不是 Intent action。请写成 android.settings.NFC_SETTINGS 的形式。",
});
