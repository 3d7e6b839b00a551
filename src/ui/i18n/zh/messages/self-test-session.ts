import type { selfTestSession } from "../../../../core/messages/doctor-messages.ts";
import { translationOf } from "../../translation.ts";

export default translationOf<typeof selfTestSession>()({
  objective: "自检：打开设置、滚动、回到主屏幕",

  completed: "所有步骤均已执行。",

  stoppedEarly: "自检提前停止了。",
});
