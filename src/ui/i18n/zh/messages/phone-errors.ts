import type { phoneErrors } from "../../../../core/messages/phone-errors.ts";
import { translationOf } from "../../translation.ts";

export default translationOf<typeof phoneErrors>()({
  "phone.unauthorized": "手机上的“允许 USB 调试吗？”提示未获允许。请解锁手机，重新连接并点按“允许”。",
  "phone.connectCancelled": "已取消连接。手机准备好后请重新连接。",
  "phone.silent": "手机没有响应。请确认已开启“USB 调试”，重新插上并连接。",
  "phone.unknown": "那部手机未连接。请连接它，或另选一部。",
  "phone.offline": "手机未连接。请连接后重试。",
  "phone.lost": "与手机的连接已断开。请检查数据线并重新插上。",
  "phone.released": "手机已与 Tapline 断开。重新连接后即可继续。",
  "phone.owned": "另一个会话正在使用这部手机（“{objective}”）。请等它结束，或将其停止。",
  "phone.ownedElsewhere":
    "其他标签页的会话正在使用这部手机（“{objective}”）。请等它结束，或到该标签页将其停止。",
  "phone.ownedByUnknown": "其他标签页正在取得这部手机的控制权。请稍后重试。",
  "phone.held":
    "你在这部手机上停止或暂停过任务，或开始过录制。点击“重新允许脚本”或开始任务之前，脚本无法使用它。",
  "phone.different": "当前连接的不是此会话的手机。请重新连接原来那部。",
  "phone.awaited": "与手机的连接已断开。重新插上同一部手机即可继续运行。",
  "phone.locked": "手机已锁定。请解锁后继续。",
  "phone.touched": "你操作了手机，运行已暂停。完成后请点击“继续”。",
  "phone.asleep": "手机已熄屏。请唤醒并解锁后继续。",

  "shell.timeout": "手机未在 {seconds} 秒内完成“{program}”。请确认手机有响应，然后重试。",
  "shell.truncated": "手机对“{program}”的答复不完整。请检查数据线后重试。",
  "shell.tooLarge": "手机对“{program}”的答复超过 {mebibytes} MiB 上限。请在简单一些的界面上重试。",
  "shell.refused": "手机拒绝了“{program}”：{detail}。请在手机的“设置”中手动更改。",
  "shell.nul": "发给手机的文字不能包含 NUL 字符。请将其删除。",

  "video.server": "Tapline 自带的 scrcpy 服务端无法加载或已损坏。请刷新页面。",
  "video.start": "实时画面未能启动（{detail}）。Tapline 将改用较慢的截图，并继续重试。",
  "video.ended": "实时画面已中断（{detail}）。Tapline 将改用较慢的截图，并继续重试。",
  "video.frozen": "实时画面卡住了：手机没有发来新的帧。Tapline 将改用较慢的截图，并继续重试。",

  "screencap.failed": "手机没有返回截图。请离开禁止截屏的界面，或解锁手机，然后重试。",
  "screencap.truncated": "手机的截图不完整。请检查数据线后重试。",

  "tree.truncated": "手机的界面树不完整或已损坏。如果反复出现，请检查数据线。",
  "tree.tooLarge": "此界面的元素太多，Tapline 无法读取。",
  "tree.tooDeep": "此界面的元素嵌套太深，Tapline 无法读取。",
  "tree.notIdle": "此界面一直在变化，Android 无法提供界面树。",
  "tree.noWindow": "Android 没有找到活动窗口。",
  "tree.inUse": "手机的界面树被 Appium、uiautomator2 等其他工具占用。请关闭该工具。",
  "tree.failed": "无法读取界面树：{detail}。",
  "tree.readerTooOld": "快速读取器需要 Android 7 或更高版本。",
  "tree.readerFile": "快速读取器的文件缺失或已损坏。请重新加载页面。",
  "tree.readerEnded": "快速读取器已停止：{detail}。重新连接手机可再试一次。",
  "tree.readerHung": "快速读取器没有及时应答。重新连接手机可再试一次。",
  "tree.readerCut": "此界面过大，快速读取器无法读完。请换一个界面再检查。",
  "tree.readerUnproven":
    "快速读取器尚未在这部手机上核对过。请打开一个有多个控件的静止界面（如“设置”），再检查一次。",
  "tree.readerDisagrees": "快速读取器给出的界面树与 Android 自带的导出不一致。请附上诊断信息报告此问题。",
  "tree.slow": "读取界面树超时。",
  "tree.locked": "手机锁定时不读取界面树。请先解锁。",
  "tree.off": "“界面树”已关闭。请在“设置”的“高级”中开启。",

  "remote.noSelection": "没有复制任何内容。请先在手机上选中文字。密码无法复制，部分应用也不响应复制键。",
  "remote.cannotCopy":
    "没有复制任何内容：复制需要实时画面和 Android 7 或更高版本。可以长按文字，在手机内复制。",
  "remote.noModifiers": "没有实时画面时，Ctrl 或 Shift 组合键需要 Android 13 或更高版本。请长按文字来选择。",
  "remote.tooLong": "没有粘贴任何内容：手机一次最多接收 256 KB 文字。请分段粘贴。",
  "remote.clipboardUnread":
    "没有复制任何内容：Tapline 无法得知手机剪贴板里有什么。如果手机已锁定，请先解锁；否则请重新连接。",
  "remote.clipboardRefused":
    "浏览器不允许 Tapline 写入剪贴板。文字已在手机的剪贴板中。请允许此网站访问剪贴板，并在复制时停留在本页面。",
  "remote.cannotRecord": "此浏览器无法录制视频。请使用最新版 Chrome 或 Edge。",
  "remote.videoLost": "录制失败，没有可保存的视频。请重新录制。",
  "remote.videoCutShort": "浏览器提前停止了录制。此前的视频已保存。",
  "input.denied":
    "手机拒绝模拟输入。小米、Redmi 和 POCO 请在“开发者选项”中开启“USB 调试（安全设置）”并重启。",
  "input.failed": "手机的输入命令失败：{detail}。请先查看屏幕再重试。",
  "input.clipboard": "手机未确认收到文字。请先查看输入框，再重新输入。",
  "input.focusMoved": "文字即将发送时焦点移到了别处，因此没有输入。请先查看屏幕，再重新输入。",
  "input.passwordRefused":
    "没有输入任何内容：现在无法粘贴此密码，也没有其他安全的方式可以输入。请清空输入框后重试，或直接在手机上输入。",
  "input.clipboardHeld":
    "没有输入任何内容：手机剪贴板里有图片或文件，粘贴会使其丢失，或者剪贴板无法读取。请直接在手机上输入；如果不再需要剪贴板里的内容，也可以先在手机上复制任意文字。",
  "input.fieldRefused":
    "没有输入任何内容：手机剪贴板里有图片或文件，粘贴会使其丢失，或者剪贴板无法读取，而此输入框也未能通过其他方式接收文字。请直接在手机上输入；如果不再需要剪贴板里的内容，也可以先在手机上复制任意文字。",
  "input.unicode":
    "没有输入任何内容：没有实时画面或系统低于 Android 7 时，只能输入单行的英文字母、数字和标点。请直接在手机上输入，或安装 ADBKeyBoard。",
  "input.keyboardDenied":
    "没有输入任何内容：这部手机不允许 Tapline 切换到 ADBKeyBoard。请手动将它选为输入法，或直接在手机上输入。",

  "touch.noPanel":
    "触摸这部手机不会暂停会话：Tapline 无法读取它的触摸屏。使用手机前，请先在这里点“暂停”或“停止”，或拔掉数据线。",
  "touch.watcherEnds":
    "触摸这部手机可能不会暂停会话：它反复中断对触摸屏的监听。使用手机前，请先在这里点“暂停”或“停止”，或拔掉数据线。",

  "element.notListed": "这一步指定了一个控件，但当前画面的控件尚未读取，因此没有执行。",
  "element.unknown": "这一步指定的控件不在当前画面上，因此没有执行。",
  "label.missing": "当前画面上没有标签为 {label} 的元素，因此没有执行。",
  "label.missingBut": "当前画面上没有标签为 {label} 的元素，因此没有执行。最接近的是：{similar}。",
  "label.ambiguous": "有 {count} 个元素的标签都是 {label}，因此没有执行。",
  "label.covered": "{label} 被其他内容遮住，因此没有执行。",
  "label.noTree": "无法读取当前画面的文字，因此没有执行。{reason}",
  "scroll.noRoom": "键盘或其他窗口挡住了可滚动的区域，因此没有执行。",
  "element.disabled": "“{label}”不可用，因此没有执行。",

  "apk.notApk": "“{name}”不是 APK。请拖放单个 .apk 文件；这里无法安装 .apks、.xapk 等拆分包。",
  "apk.refused": "Android 拒绝安装：{detail}。请确认它适用于这部手机，并确认手机上的提示。",
});
