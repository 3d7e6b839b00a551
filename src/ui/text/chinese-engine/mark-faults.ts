import type { markErrors } from "../../../core/messages/mark-errors.ts";
import { translationOf } from "../translation.ts";

export default translationOf<typeof markErrors>()({
  "flowText.tooLong": "填入参数后，流程中有一段文字超过 1 MB。请使用更短的值。",
  "flowText.index": "“{index}”的值用作序号，但不是整数。请填写整数，例如 0。",
});
