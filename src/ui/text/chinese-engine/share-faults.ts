import type { shareErrors } from "../../../core/messages/share-errors.ts";
import { translationOf } from "../translation.ts";

export default translationOf<typeof shareErrors>()({
  "share.damaged": "此链接不完整或已损坏。请复制完整的链接，或请对方重新发送。",
  "share.newer": "此链接来自更新版本的 Tapline。请更新 Tapline 后再打开。",
  "share.tooLarge": "内容太大，无法放进链接。请改用文件发送。",
  "share.callsOthers": "此链接会运行你自己的流程“{name}”，这是不允许的。请对方重新生成链接。",
  "share.circle": "“{name}”会调用自身，因此无法分享。请删除那个 runFlow 步骤。",
});
