import type { usbErrors } from "../../../core/messages/usb-errors.ts";
import { translationOf } from "../translation.ts";

export default translationOf<typeof usbErrors>()({
  "usb.noneGranted": "此页面无权访问任何已插入的手机。请插上手机，然后点击“连接手机”。",
  "usb.serialNotFound": "序列号为 {serial} 的手机未插入或未授权。请插上它，然后点击“连接手机”。",
  "usb.several": "插入了多部手机。请用序列号指定一部：{serials}。",
  "usb.twins": "多部已插入的手机序列号都是 {serial}。请点击“连接手机”选择一部，或使用“devices”给出的 ID。",
  "usb.twinMoved": "这部手机仍未连接，刚接入的那部只是序列号相同。请重新插上这一部。",
  "usb.busy":
    "手机被其他程序占用。请运行“adb kill-server”，关闭 Android Studio 和其他 Tapline 标签页，然后重新连接。",
  "usb.denied":
    "操作系统拒绝访问手机。Linux 请添加 udev 规则，Windows 请安装 WinUSB 驱动，然后重新插上手机。",
});
