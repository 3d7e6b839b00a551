import type { dataFaults } from "../../../core/data-faults.ts";
import { translationOf } from "../translation.ts";

export default translationOf<typeof dataFaults>()({
  "archive.foreign": "这不是 Tapline 的会话或备份。请选择由 Tapline 导出的 ZIP 文件。",
  "archive.damaged": "文件已损坏（{detail}），未导入任何内容。请重新导出或下载。",
  "archive.newer": "文件来自更新版本的 Tapline，未导入任何内容。请更新 Tapline 后重试。",
  "archive.tooLarge": "文件内容超过 {megabytes} MB，未导入任何内容。请减少会话后重新导出。",
  "archive.tooMuch":
    "内容将超过 {megabytes} MB 或 65,000 张截图，导出后无法再导入。请清理旧会话，或备份时不包含历史。",
  "archive.unwritable":
    "有一条记录导出后无法再导入（{detail}），因此未生成文件。请在备份时不包含历史，并反馈此问题。",
  "archive.isBackup": "这是备份，不是单个会话。请在“设置”中恢复。",
  "archive.isSession": "这是单个会话，不是备份。请在“历史”中导入。",
  "archive.unfinished": "此会话导出时尚未结束。",
  "cleanup.running": "无法删除运行中的会话。请先将其停止。",
  "cleanup.keptForGood": "你已设置为保留所有会话，脚本无法删除。",
  "cleanup.tooRecent": "脚本只能删除至少 {days} 天前的会话。请调高 olderThanDays，或将它去掉。",
  "tools.off": "Tapline 的工具已关闭。请在“智能体”页面开启。",
  "tools.refused": "浏览器未接受 Tapline 的工具：{detail}。请更新浏览器，然后刷新页面。",
});
