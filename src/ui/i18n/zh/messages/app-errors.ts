import type { appErrors } from "../../../../core/messages/app-errors.ts";
import { translationOf } from "../../translation.ts";

export default translationOf<typeof appErrors>()({
  "app.notFound": "未安装名为“{app}”的应用。请核对名称，或在手机上安装。",
  "app.notFoundSearchStore": "未安装名为“{app}”的应用。手机的应用商店中可能有。",
  "app.missing": "未安装该应用。请在手机上安装后重试。",
  "app.noLauncher": "该应用已安装，但已停用或没有可打开的界面。请在手机的“设置”中启用它，或改用其他应用。",
  "app.ambiguous": "有多个应用都叫“{app}”，因此没有打开。请说明是哪一个，或自己打开它。",
  "app.unknownUser": "手机未告知当前是哪个用户，因此没有停止或清除任何应用。请在手机的“设置”中手动操作。",
  "app.otherProfile":
    "前台应用属于另一份资料（如工作资料或应用分身），因此没有停止或清除任何应用。若要操作主资料中的应用，请先回到主屏幕；否则请使用手机的“设置”。",
  "app.launch": "Android 无法打开它：{detail}。请确认在手机上能直接打开。",

  "link.invalid": "“{url}”不是完整的地址。请以协议开头，例如 https://。",
  "link.forbidden": "Tapline 从不打开 {scheme} 链接。请使用网址或应用自己的链接。",
  "link.unknown": "Tapline 没有这个链接。“链接”页面列出了现有的链接。",
  "link.params": "提供的值与此链接所需的不符，因此没有打开。",
  "link.value": "链接中 {name} 的值为空或只含句点，因此没有打开。请填写实际的值。",
  "link.requiresHuman":
    "链接中含有“{word}”，因此 Tapline 没有打开。它可能付款、发送或发布，请在手机上亲自完成。",
  "link.missedBefore": "第 {step} 步的类似链接没有到达目标页面，因此没有尝试这个链接。",
  "link.unresolvable": "手机上没有应用能打开“{url}”。请核对地址，并确认已安装对应的应用。",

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
