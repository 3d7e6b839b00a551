import type { share as english } from "../en/share.ts";
import { translationOf } from "../translation.ts";

export default translationOf<typeof english>()({
  "share.button": "分享",

  "frame.title": "Tapline 不在其他网页内运行",
  "frame.help": "外层网页可能遮住你要批准的内容。",
  "frame.open": "在新标签页中打开 Tapline",

  "browser.title": "此浏览器缺少的功能",
  "browser.usb": "此浏览器没有 WebUSB，无法通过数据线连接手机。Chrome 和 Edge 可以。",
  "browser.video": "它无法用 WebCodecs 解码 H.264，因此手机画面改用截图，速度较慢。",
  "browser.offline": "它在此处没有 Service Worker，因此 Tapline 无法离线启动。",
  "browser.rest": "你仍然可以使用演示手机、桥接的手机、流程和历史。",
  "browser.tooOld":
    "Tapline 无法在这里运行：此浏览器缺少 {names}。请更新浏览器，或用 Chrome 或 Edge 打开此页面。",
  "browser.dismiss": "知道了",

  "make.task": "分享此任务",
  "make.flow": "分享此流程",
  "make.help":
    "拿到链接的人都能看到其中的内容。链接不含密钥、请求头、机密、上限和审批设置，也不会上传任何内容。",
  "make.model": "建议使用的模型",
  "make.noModelHelp": "打开链接的人使用自己的模型。",
  "make.modelHelp": "加入模型名称和 {url}，不含你的密钥。",
  "make.localModel": "加入模型名称和 {url}。这个地址指向对方的电脑，而不是你的。",
  "make.demo": "使用演示手机",
  "make.defaults": "包含默认值",
  "make.defaultsHelp": "它们可能是你在手机上输入过的内容：{names}。不包含时，每次运行都需要填写。",
  "make.preview": "查看分享的内容",
  "make.previewHelp":
    "这是已保存的版本，它调用的流程已写入其中。录制信息也会一并分享：应用和界面的名称，以及每个无标签目标的一小块灰度图。",
  "make.link": "链接",
  "make.working": "正在生成链接…",
  "make.copy": "复制链接",
  "make.long": "此链接有 {length} 个字符，部分聊天应用会将它截断。请用邮件或文件发送。",
  "make.localPage": "这份 Tapline 运行在你的电脑上，因此只有在相同地址运行 Tapline 的电脑才能打开链接。",

  "open.task": "分享的任务",
  "open.flow": "分享的流程",
  "open.help": "以下内容由链接的创建者编写，请先阅读。在你确认之前，不会发送、运行或保存任何内容。",
  "open.failed": "无法打开此链接",
  "open.failedHelp": "没有运行或更改任何内容。",

  "holds.title": "链接的内容",
  "holds.yaml": "以 YAML 显示",
  "holds.reading": "协议 {protocol}，动作格式 {dialect}，坐标 {coordinates}",
  "holds.noModel": "未指定。",
  "holds.demo": "演示手机，在此标签页中模拟。",
  "holds.anyPhone": "由你选择。",

  "confirm.title": "运行",
  "confirm.phone": "使用的手机",
  "confirm.demo": "演示手机",
  "confirm.otherPhone": "连接手机…",
  "confirm.phoneBusy": "这部手机正在使用中。请停止它的运行，或另选一部。",
  "confirm.default": "留空则为：{value}",
  "confirm.model": "使用的模型",
  "confirm.model.link": "链接中的模型",
  "confirm.model.own": "我自己的模型",
  "confirm.model.none": "不使用模型",
  "confirm.key": "{host} 的 API 密钥",
  "confirm.keyHelp": "仅在需要时填写。它只用于本次运行，不会保存。不会使用你已保存的密钥。",
  "confirm.everyStep": "每一步之前都询问我",
  "confirm.approvals": "链接不会批准任何操作。发送、支付和删除仍会像平时一样询问你。",
  "confirm.nowhere": "截图不会离开此浏览器。",
  "confirm.trust": "这个地址由链接指定。它的运营者能看到屏幕，并决定点按哪里。",
  "confirm.loopback": "这个地址由链接指定，位于这台电脑上。",
  "confirm.plain": "该连接未加密。",
  "confirm.start": "确认并运行",
  "confirm.save": "保存到我的流程",
  "confirm.secrets": "此流程会输入密码之类的机密。请先保存，再到它的页面填写机密。",
});
