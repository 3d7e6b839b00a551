import type { storeErrors } from "../../../core/messages/store-errors.ts";
import { translationOf } from "../translation.ts";

export default translationOf<typeof storeErrors>()({
  "store.full": "浏览器存储空间已满，未能保存。请删除旧会话或释放磁盘空间，然后重试。",
  "store.paused":
    "浏览器存储空间已满，运行已暂停。已保存的内容不受影响。请删除旧会话或释放磁盘空间，然后点击“继续”。",
  "store.failed": "浏览器存储出错：{detail}。请允许此页面保存网站数据，然后刷新。",
});
