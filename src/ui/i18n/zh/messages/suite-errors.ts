import type { suiteErrors } from "../../../../core/messages/suite-errors.ts";
import { translationOf } from "../../translation.ts";

export default translationOf<typeof suiteErrors>()({
  "suite.unknown": "没有这个测试套件。它可能已被删除。",
  "suite.running": "这个测试套件仍在运行。请先在运行它的标签页中停止。",
  "suite.phoneTaken": "测试套件“{name}”正在使用这部手机。请等它结束，或停止它。",
  "suite.noFailures": "这个测试套件的所有流程都已通过，没有需要重跑的。",
  "suite.valuesMissing": "测试套件不保存它的值。请重新提供：{names}。",
  "suite.notScripts": "脚本只能重跑或导出由脚本启动的测试套件。",
  "suite.flowGone": "{path} 已不在工作区中。请重新运行工作区。",
  "suite.stopped": "测试套件已停止。",
  "suite.interrupted": "测试套件运行时，页面被关闭或重新加载了。",
  "suite.orderBroken": "按工作区的顺序，它排在“{name}”之后，而那个流程没有通过。",
  "suite.noPhoneLeft": "没有手机可以运行其余流程了。{cause}",
  "suite.unattended": "{phone} 上的确认请求无人回答。请留下来回答，或把它设为测试手机。",
  "suite.notResumed": "流程在等人处理，但无人让它继续。{reason}",
  "suite.notResumable": "这次运行属于一个测试套件。请在测试套件的报告中重跑。",
  "artifact.off": "截图设置为不保存，因此没有保存。",
  "artifact.cutAtSecret": "屏幕上可能出现过机密，因此视频提前结束。",
  "artifact.withheld": "屏幕上可能出现过机密，因此没有保存视频。",
  "artifact.overBudget":
    "一个测试套件最多保存 {megabytes} MB 的失败视频，因此没有保存视频。重跑失败的流程可以得到更多视频。",
  "artifact.recordingsOverBudget":
    "一个测试套件最多保存 {megabytes} MB 的录屏，因此没有保存这段录屏。请每次少运行一些流程。",
  "artifact.lostStart": "只保留最后 {megabytes} MB，因此缺少开头。",
  "artifact.cutTwice": "{start}{end}",
  "artifact.tooManyRecordings": "一次运行最多保存 {max} 段录屏。请少用一些名称。",
  "artifact.noLogTime": "手机没有报告时间，因此没有读取日志。",
  "artifact.noApp": "流程没有打开任何应用，因此没有读取日志。",
  "artifact.emptyLog": "应用在这个流程期间没有写日志。",
});
