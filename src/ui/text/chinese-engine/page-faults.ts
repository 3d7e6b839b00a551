import type { pageErrors } from "../../../core/messages/page-faults.ts";
import { translationOf } from "../translation.ts";

export default translationOf<typeof pageErrors>()({
  "call.arguments": "参数无效：{problem}。请更正后重试。",
  "call.internal": "Tapline 遇到意外错误：{detail}。请刷新页面；如再次出现，请反馈。",
  "engine.lost":
    "Tapline 的引擎在答复前停止了，无法确定是否已执行。请重新连接手机并继续会话，重做之前先查看手机。",
  "engine.dead": "Tapline 的引擎无法启动。请刷新页面，已保存的会话不受影响。",
  "browser.noUsb": "此浏览器不支持 WebUSB。要通过 USB 使用手机，请用 Chrome 或 Edge 打开 Tapline。",
  "browser.insecure":
    "此页面不是安全来源，浏览器因此禁用了 USB 和视频。请通过 https:// 或 http://localhost 打开。",
  "usb.chooserCancelled":
    "未选择手机。如果列表中没有你的手机，请在“开发者选项”中开启“USB 调试”，并使用能传输数据的线。",
  "profile.nameTaken": "已有名为“{name}”的模型配置。请换一个名称。",
});
