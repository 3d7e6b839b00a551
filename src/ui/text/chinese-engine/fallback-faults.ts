import type { fallbackErrors } from "../../../core/messages/fallback-errors.ts";
import { translationOf } from "../translation.ts";

export default translationOf<typeof fallbackErrors>()({
  "screencap.failed": "手机没有返回截图。请离开禁止截屏的界面，或解锁手机，然后重试。",
  "screencap.truncated": "手机的截图不完整。请检查数据线后重试。",
  "input.unicode":
    "没有输入任何内容：没有实时画面或系统低于 Android 7 时，除非装有 ADBKeyBoard，否则只能输入单行 ASCII 字符。请输入 ASCII 后选择输入法候选词，或直接在手机上输入。",
  "input.keyboardDenied":
    "没有输入任何内容：这部手机不允许 Tapline 切换到 ADBKeyBoard。请手动将它选为输入法，或直接在手机上输入。",
  "apk.notApk": "“{name}”不是 APK。请拖放单个 .apk 文件；这里无法安装 .apks、.xapk 等拆分包。",
  "apk.refused": "Android 拒绝安装：{detail}。请确认它适用于这部手机，并确认手机上的提示。",
});
