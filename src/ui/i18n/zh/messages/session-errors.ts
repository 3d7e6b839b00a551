import type { sessionErrors } from "../../../../core/messages/session-errors.ts";
import { translationOf } from "../../translation.ts";

export default translationOf<typeof sessionErrors>()({
  "call.unknown": "没有“{name}”这个命令。可用命令：{known}。",
  "call.arguments": "参数无效：{problem}。请更正后重试。",
  "call.internal": "Tapline 遇到意外错误：{detail}。请刷新页面；如再次出现，请反馈。",

  "engine.notLoaded": "Tapline 的一部分无法加载。请检查网络后重试，或刷新页面。",
  "engine.lost":
    "Tapline 的引擎在答复前停止了，无法确定是否已执行。请重新连接手机并继续会话，重做之前先查看手机。",
  "engine.dead": "Tapline 的引擎无法启动。请刷新页面，已保存的会话不受影响。",

  "tools.off": "Tapline 的工具已关闭。请在“智能体”页面开启。",
  "tools.refused": "浏览器未接受 Tapline 的工具：{detail}。请更新浏览器，然后刷新页面。",

  "settings.guarded": "{name} 只能由你本人在“设置”中放宽。请从“limits”中去掉它。",

  "group.oneJob": "“task”“flow”和“yaml”须且只能提供一个。",

  "session.unknown": "没有 ID 为“{sessionId}”的会话。请使用 open_session 或 run_task 返回的 ID。",
  "session.otherTab": "此会话正在其他标签页运行。请到那里控制。",
  "session.closed": "此会话已结束。请新建会话。",
  "session.notRun": "只有由模型运行的任务才能接收指令。",
  "session.working": "此会话仍在处理上一次调用。请先等待结果。",
  "session.otherPhone": "手机“{deviceId}”不属于此会话。可用的有：{deviceIds}。",
  "session.whichPhone": "此会话有多部手机。请用 deviceId 指定一部：{deviceIds}。",
  "session.phoneTwice": "其中两个 ID 是同一部手机。每部手机只能指定一次。",
  "session.onePhoneModel":
    "跨多部手机的任务需要动作格式为 JSON 的视觉模型。请换一个模型，或在各手机上并行运行。",
  "session.leaseExpired": "脚本已 {minutes} 分钟没有观察或动作，会话已关闭。请新建会话。",
  "session.pausedByPerson": "这次运行由你暂停，只有你能让它继续。",
  "session.personsModel": "这次运行由本人发起，只有本人能更换它的模型。请去掉“model”。",
  "session.paused": "运行在执行这一步之前已暂停。",
  "session.stopped": "运行已停止。",
  "session.stepLimit": "执行 {maxSteps} 步后任务仍未完成。请提高步数上限，或拆分任务。",
  "session.tokenLimit": "任务未能在 {maxTokens} token 的预算内完成。请提高预算，或拆分任务。",
  "session.withPerson": "手机已由你接管。点击“继续”后才能重新观察。",
  "session.redirected": "你在执行这一步之前补充了指令。",
  "session.interrupted": "此会话因标签页关闭而中断。请继续该会话，或新建会话。",
  "session.cutShort": "页面在这一步执行期间被关闭。重做之前请先查看手机。",
  "session.operationLimit": "任务已用完这部手机上的 {maxOperations} 次操作。请提高上限，或拆分任务。",
  "session.timeLimit": "任务已用完 {seconds} 秒。请提高时间上限，或拆分任务。",
  "session.failureLimit": "连续 {maxFailures} 步失败。最后一次：{last}",
  "session.actionLimit": "动作未在 {seconds} 秒内结束。重做之前请先查看屏幕。",
  "session.driven": "模型正在运行此会话。请将其停止，或等它结束。",
  "session.personsOwn": "此会话由你本人打开。脚本须等它结束，再新建自己的会话。",
  "session.onePhoneFlow": "流程只在一部手机上运行。要在多部手机上并行运行，请使用 run_on_each。",
  "session.notOnePhone": "流程只在一部手机上运行，而此会话用了多部。请分别录制每部手机的部分。",

  "guard.reconnected": "那次观察之后手机曾断开连接。请重新观察并使用新的 ID。",
  "guard.staleId": "那次观察已过期或已用过。请重新观察并使用新的 ID。",
  "guard.rotated": "观察之后屏幕旋转或改变了尺寸，因此没有执行。请重新观察。",
  "guard.otherApp": "前台现在是 {now}，不是 {before}，因此没有执行。请重新观察。",
  "guard.targetChanged": "观察之后目标处的画面变了，因此没有执行。请重新观察。",

  "progress.repeated": "已尝试 {times} 次且没有任何变化，因此不再执行。需要换一个计划。",
  "progress.cycle": "最近几步在同样的两个界面之间来回切换，因此没有执行。需要换一个计划。",

  "approval.denied": "你拒绝了这个动作，因此没有执行，也不应换其他方式执行。",
  "approval.unanswered": "你未及时答复，因此没有执行，也不应换其他方式执行。",
  "approval.deniedTwice": "任务所需的动作两次未获批准。请手动完成，或修改任务。",
  "approval.notForScripts": "只有你本人能允许动作免于询问。请去掉“allow”。",
  "approval.notOffered": "这项操作不能设为始终允许。请批准一次，或拒绝。",
  "approval.gone": "该审批已失效，对应的动作没有执行。",

  "handOver.password": "需要输入密码，而 Tapline 从不代输密码。请在手机上输入，然后点击“继续”。",
  "handOver.code": "需要验证码或 PIN 码，Tapline 从不代为输入。请在手机上输入，然后点击“继续”。",
  "handOver.permission": "Android 正在请求权限，这需要由你决定。请在手机上选择，然后点击“继续”。",
  "handOver.requested": "智能体需要你接管：“{message}”请在手机上完成，然后点击“继续”。",
  "handOver.question": "智能体问：“{message}”请发送回答，然后点击“继续”。",

  "data.slowPattern":
    "“output”中的正则表达式 {pattern} 含有嵌套的重复，校验一小段文字也可能耗时数小时。请去掉其中一层重复。",
  "data.badSchema": "“output”不是有效的 JSON Schema：{problem}。请更正后重试。",
  "data.missing": "此任务要求返回数据，但既没有给出也没有收集。请带上符合 schema 的“data”重新结束。",
  "data.mismatch": "数据不符合 schema：{problems}。请带上符合要求的“data”重新结束。",
  "data.rowsMismatch": "这些行不符合 schema，因此都没有加入：{problems}。请更正后重新收集。",
  "data.dropsRows":
    "“data”会取代已收集的行，但其中少了 {dropped} 行。要全部保留，请先收集新的行，再不带“data”结束。如果确实如此，请再次结束。",
  "data.full": "一个任务的所有行最多 {max} 个字符，因此这些行都没有加入。请以现有数据结束并加以说明。",

  "followUp.unfinished": "该会话尚未结束。请等它结束，或先继续、停止它。",
  "followUp.whichModel": "该任务使用的端点不在任何已保存的配置中。请用“model”再次指定。",

  "finish.tooEarly": "检查无法判断任务是否完成。请查看屏幕，不要重复已经成功的操作。",
  "finish.disputedTwice": "模型坚持它的报告，但两次核对最终画面都不认可。请自行查看手机。{reason}",
  "finish.disputed": "核对最终画面后发现任务未完成：{reason}",
  "finish.unfinished": "任务尚未完成。请继续，或以“受阻”结束并说明原因。",
  "finish.neverConfirmed": "已 {times} 次要求模型继续，它仍在任务未经确认时停下了。请自行查看手机。",
  "finish.cannotTell": "核对最终画面后仍无法判断任务是否完成。请自行查看手机。{reason}",
  "finish.unreadable": "核对最终画面时，模型没有回答任务是否完成。请自行查看手机。",
  "finish.noEvidence":
    "“completed”要求在 evidenceObservationIds 中提供每部手机最新一次观察的 ID。请先观察并核对屏幕，再传入这些 ID。",
});
