import type { englishBridgeNotes } from "./english-bridge-notes.ts";
import { translationOf } from "./translation.ts";

export default translationOf<typeof englishBridgeNotes>()({
  moreRoutes: "模拟器、无线调试和桥接命令",
  exposed:
    "{host} 不在这台电脑上，且 ws:// 不加密。同一网络中的其他人可以看到屏幕并控制手机。请在 127.0.0.1 上运行桥接，或使用 wss://。",
});
