import type { englishBridges } from "./english-bridges.ts";
import { translationOf } from "./translation.ts";

export default translationOf<typeof englishBridges>()({
  title: "无线手机和模拟器",
  intro: "网页无法自行打开网络端口，因此需要在这台电脑上运行 websockify 作为桥接。USB 连接不需要这些。",

  "route.label": "连接方式",
  "route.adb_server": "通过 adb 服务器",
  "route.adb_serverHelp": "适用于模拟器、无线调试和被 Android Studio 占用的手机。",
  "route.bridge": "直连手机",
  "route.bridgeHelp": "适用于自行监听 ADB 端口的单部手机。",

  "prepare.adb_server": "1. 运行“adb start-server”，再运行此命令并保持运行",
  "prepare.bridge": "1. 通过 USB 运行“adb tcpip 5555”，再运行此命令并保持运行",
  "command.phone": "手机地址",
  "command.phoneExample": "192.168.1.20:5555",
  "command.copy": "复制命令",
  "command.keep": "请保留 127.0.0.1 和来源检查，否则其他电脑或任何网站都可能访问你的手机。",
  tcpip: "运行“adb tcpip”后，与手机的通信不加密。请使用可信的网络，用完后运行“adb usb”。",
  "add.title": "2. 添加桥接",
  "add.address": "桥接的地址",
  "add.submit": "添加桥接",

  "list.title": "已记住的桥接",
  "list.empty": "暂无。添加的桥接会在每次打开 Tapline 时自动连接。",
  "state.connecting": "正在连接",
  "state.online": "已连接",
  "state.waiting": "正在重试",
  "state.disconnected": "已断开",
  retry: "立即重试",
  forget: "移除",
  forgetNamed: "移除 {name}",
  connect: "连接",
  connectNamed: "连接 {name}",

  "devices.label": "{name} 的设备",
  "devices.empty": "此服务器上没有设备。请启动模拟器、插上手机，或按地址添加。",
  "devices.ready": "就绪",
  "devices.unauthorized": "请在手机上允许调试",
  "devices.offline": "离线",

  "address.title": "按地址添加手机",
  "address.label": "主机和端口",
  "address.code": "配对码（如有）",
  "address.help":
    "使用“无线调试”时，先用“使用配对码配对设备”中的地址和配对码配对一次，再添加“无线调试”主页面上的地址，无需配对码。",
  "address.submit": "添加手机",
  "address.pair": "配对",
  "address.added": "已添加。请点击它旁边的“连接”。",
  "address.paired": "已配对。如果手机未列出，请添加其“无线调试”页面上的地址。",
});
