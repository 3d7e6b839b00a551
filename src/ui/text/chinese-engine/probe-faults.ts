import type { probeErrors } from "../../../core/messages/probe-errors.ts";
import { translationOf } from "../translation.ts";

export default translationOf<typeof probeErrors>()({
  "model.noList": "{origin} 有响应，但返回的不是模型列表。请检查地址，或直接输入模型名称。",
  "test.missed": "模型指出的位置离目标很远，可能看不到图片。请选择视觉模型，或将它标记为纯文本。",
  "test.noPoints":
    "模型没有指出任何目标。它可能看不到图片，或使用了别的动作格式。请检查动作格式，或将它标记为纯文本。",
  "test.cancelled": "测试已停止。",
});
