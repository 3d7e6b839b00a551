import type { findings } from "../../../core/messages/findings.ts";
import { translationOf } from "../translation.ts";

export default translationOf<typeof findings>()({
  "check.broke": "此项检查未能完成。{reason}",
  "check.noPhone": "连接手机后才会检查。",
  "check.severalPhones": "列出了多部手机，因此未检查。请选择一部。",
  "check.inSession": "会话使用手机期间不检查。",
  "check.locked": "手机锁定或熄屏时不检查。请解锁。",
  "check.bridge": "通过桥接连接时不需要。",

  "browser.ready": "页面是安全来源，浏览器支持 WebUSB 和 H.264 解码。",
  "browser.insecure":
    "此页面不是安全来源，浏览器因此禁用了 USB 和视频。请通过 https:// 或 http://localhost 打开。",
  "browser.noUsb":
    "此浏览器不支持 WebUSB。要使用数据线，请用 Chrome 或 Edge 打开 Tapline。桥接和演示手机不受影响。",
  "browser.noH264": "此浏览器无法解码 H.264，Tapline 将改用较慢的截图。如需实时画面，请使用 Chrome 或 Edge。",

  "usb.granted": "浏览器和操作系统允许此页面访问手机。",
  "usb.noPhone":
    "未连接手机。请在手机的“设置”中连续点按“版本号”七次，再到“开发者选项”中开启“USB 调试”。用数据线插上手机，然后点击“连接手机”。",
  "usb.gone": "无法访问手机。{reason}",
  "usb.denied":
    "操作系统拒绝访问手机。Linux 请将此 udev 规则添加到 {file} 后重新插上手机：{rule}。Windows 请为它的 ADB 接口安装 WinUSB 驱动。",

  "interface.claimed": "手机未被其他程序占用。",
  "interface.busy":
    "手机被其他程序占用。请运行“adb kill-server”，关闭 Android Studio、scrcpy 和其他 Tapline 标签页，然后点击“重新连接”。",

  "authorization.accepted": "手机已信任此浏览器的密钥。",
  "authorization.waiting": "手机正在询问“允许 USB 调试吗？”。请解锁，勾选“一律允许”，然后点按“允许”。",
  "authorization.refused":
    "手机上的调试提示未获允许。请解锁手机，点击“重新连接”，再点按“允许”。如果没有出现提示，请先在“开发者选项”中“撤消 USB 调试授权”。",
  "authorization.failed": "连接尚未建立。{reason}",

  "android.supported": "Android {release}（API 级别 {apiLevel}）支持 Tapline 的全部功能。",
  "android.old":
    "Android {release}（API 级别 {apiLevel}）无法粘贴，输入中文等非 ASCII 文字需要 ADBKeyBoard。如有可能，请升级到 Android 7 或更高版本。",
  "android.tooOld": "Android {release}（API 级别 {apiLevel}）版本过旧。请使用 Android 5 或更高版本的手机。",
  "android.unknown": "手机没有报告 API 级别，Tapline 将按较新的 Android 处理。可运行自检，看看哪些功能可用。",

  "video.live": "手机正以视频传输屏幕画面。",
  "video.fallback": "{reason}如果一直如此，请重启手机或换一根数据线。",
  "video.noDecoder": "Tapline 正在使用较慢的截图。{reason}",
  "video.blind": "视频和截图都不可用。{reason}",

  "input.allowed": "手机接受模拟输入。检查时发送了一个无功能的按键。",
  "input.denied":
    "手机拒绝模拟输入。小米、Redmi 和 POCO 请在“开发者选项”中开启“USB 调试（安全设置）”并重启，它与“USB 调试”是两个开关。",

  "touch.seen": "Tapline 可以读取触摸屏，因此触摸手机会暂停会话。",
  "touch.unseen": "{reason}",

  "tree.readable":
    "正在使用 Tapline 的快速读取器，它在这部手机上与 Android 自带的导出一致。它不会关闭 TalkBack。Tapline 操作手机期间，Appium 和 Maestro 无法运行。",
  "tree.dumped":
    "{reason}Tapline 改用 Android 自带的导出：每次需要数秒，画面在动时会失败，还会暂停 TalkBack。",
  "tree.unreadable":
    "{reason}读取界面树会与 Appium 冲突，并暂停 TalkBack 等无障碍服务。如不需要，请将“界面树”设为“关闭”。",
  "tree.off": "“界面树”已关闭，不会暂停无障碍服务，也不会与 Appium 冲突。模型只依据截图操作。",

  "unicode.paste": "可输入任何文字：通过粘贴输入，之后会还原你的剪贴板。",
  "unicode.clipboardUnread":
    "Tapline 无法得知手机剪贴板里有什么，因此不会粘贴，部分输入框只能输入单行的英文字母、数字和标点。请重新连接手机，或将 ADBKeyBoard 的 APK 拖到实时画面上安装。",
  "unicode.adbKeyboard": "可通过 ADBKeyBoard 输入任何文字，之后会还原你的输入法。",
  "unicode.keyboardDenied": "已安装 ADBKeyBoard，但手机不允许 Tapline 切换过去。请手动将它选为输入法。",
  "unicode.none":
    "只能输入单行 ASCII 字符，因为粘贴需要实时画面和 Android 7。请恢复实时画面，或将 ADBKeyBoard 的 APK 拖到手机画面上安装。",

  "storage.ready": "可以在此浏览器中保存会话。",
  "storage.low": "只剩 {megabytes} MB 可用于保存会话和截图。请释放磁盘空间。",
  "storage.failed": "无法保存会话，因此无法开始任务。{reason}",

  "model.saved": "已保存模型，未访问它的接口。",
  "model.none": "尚未保存模型。请在“运行”页点击“设置模型”。",
});
