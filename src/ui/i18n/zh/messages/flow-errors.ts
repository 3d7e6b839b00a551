import type { flowErrors } from "../../../../core/messages/flow-errors.ts";
import { translationOf } from "../../translation.ts";

export default translationOf<typeof flowErrors>()({
  "flow.unknown": "这里没有保存该流程。它可能已被改名或删除。请在“流程”页面选择一个。",
  "flow.oneSource": "已保存的流程和流程文本只能选择其一。",
  "flow.unnamed": "流程还没有名称。请为它命名，或在头部添加“name:”。",
  "flow.nameTaken": "已有名为“{name}”的流程。请换一个名称。",
  "flow.overtaken": "在你打开这个版本之后，“{name}”已在另一个标签页中或由修复保存过。没有覆盖任何内容。",
  "flow.deleted": "“{name}”已在另一个标签页中被删除，因此没有保存。",
  "flow.parameterTaken":
    "录制内容中有名为 {name} 的参数，而流程中现在也有。请重命名流程中的参数，或把录制内容另存为新流程。",
  "flow.fileMissing": "“{flow}”第 {line} 行需要文件“{name}”，但工作区中没有。请添加该文件，或更正路径。",
  "flow.needsWorkspace": "“{flow}”第 {line} 行需要文件“{name}”。请把包含两者的文件夹作为工作区打开。",
  "flow.calledUnknown": "“{flow}”第 {line} 行要运行“{name}”，但没有这个流程。请导入它，或更正名称。",
  "flow.callsItself": "“{flow}”第 {line} 行要运行“{name}”，而它已在运行。循环请使用 repeat。",
  "flow.tooManyCalls": "加上调用的流程，“{flow}”超过了 {max} 步。请拆分。",
  "flow.paramMissing": "流程需要 {name} 的值。请填写，或在“env”下设置默认值。",
  "flow.paramUnknown": "流程没有参数 {name}。现有的参数：{known}。",
  "flow.notANumber": "“{flow}”第 {line} 行需要不超过 10,000 的整数，实际是“{value}”。请更正。",
  "flow.textInvalid": "填入参数后，“{flow}”第 {line} 行无法执行：{problem}。请更正参数值。",
  "flow.secretAsParam": "{name} 是机密。请在流程页面的专用输入框中输入。",
  "flow.secretMissing": "流程需要机密 {name}，而机密从不保存。请在流程步骤上方的 {name} 输入框中输入。",
  "flow.secretMisused": "“{flow}”第 {line} 行使用了机密 {name}。机密只能通过 inputText 输入。",
  "flow.readingTooEarly":
    "“{flow}”第 {line} 行使用了 {name}，但此前没有步骤读取它。请把读取它的步骤放在前面。",
  "flow.readingNotGiven": "这些步骤用到了 {name}，它由之前的步骤读取。请先运行那一步，或为它输入一个值。",
  "flow.noStepAtLine": "第 {line} 行没有步骤。请把光标放在某个步骤上。",
  "flow.readingIsParameter": "“{flow}”第 {line} 行把读取的值存为 {name}，但这是一个参数。请换一个名称。",
  "flow.readingAsAddress":
    "“{flow}”第 {line} 行会让读取的值 {name} 决定链接的去向。请在流程中写明协议和主机，再在其后使用该值。",
  "flow.readingMissing":
    "“{flow}”第 {line} 行使用的 {name} 没有值：读取它的步骤被跳过，或模型没有给出。请检查手机，或把这两个步骤放在同一个条件下。",
  "flow.readingHoldsSecret":
    "“{flow}”第 {line} 行使用的 {name} 含有机密，因此没有发送。请用 inputText 输入机密本身。",
  "flow.readingLost":
    "运行在“{flow}”第 {line} 行内部中断，传入其中的读取值没有保留。请检查手机，然后从头运行流程。",
  "flow.needsModel": "“{flow}”第 {line} 行要调用模型。请为这次运行选择一个模型。",
  "flow.forBrowser":
    "“{flow}”指定的是网页而不是应用，是给桌面浏览器用的，第 {line} 行无法在手机上运行。请指定应用，或不要运行这个流程。",
  "flow.needsApp": "每一行都会先重启流程的应用。请在流程头部添加“appId:”。",
  "recorder.running": "此标签页已在录制。请先停止录制。",
  "recorder.notRunning": "当前没有在录制。请先点击“录制”。",
  "flow.nothingToRecord": "此会话没有成功的步骤，无可保存。请重新运行任务。",
  "flow.followsUp": "这个后续任务依赖之前的任务，而流程无法得知那个任务。请把两者合成一个任务运行，再保存。",
  "flow.notEnded": "此会话尚未结束。请等它完成或将其停止，再保存为流程。",
  "flow.isFlowAlready": "此会话回放的就是流程。请编辑该流程，或保存它的修复。",
  "flow.noModelToTell": "此流程运行时不用模型，无法接收指令。请停止后编辑流程。",
  "flow.noRepair": "此会话没有待保存的修复。只有已保存的流程才能保存修复。",
  "flow.envNotKept":
    "{name} 的值没有保存，因为“env”可能含有密码。请从原先启动它的地方重新运行流程，并提供该值。",
  "flow.valueHidden": "这次运行的某个值含有机密，因此没有保存。请从头重新运行流程。",
  "flow.changedSince": "“{name}”在此会话开始后被修改过。请从头重新运行。",
  "flow.recordingsDamaged":
    "第 {line} 行录制的图像已损坏，或来自更新版本的 Tapline。请重新导出流程，或删除这一行。",
  "flow.secretNotPlain":
    "机密通过按键输入，从不经过剪贴板，因此只能是单行 ASCII 字符。请换一个，或使用 askPerson。",
  "flow.secretOutsidePassword":
    "这个机密只用于密码框，而无法确认焦点在密码框中，因此没有输入。请在这一步之前先点按密码框。",
  "flow.secretOnScreen": "屏幕上可能显示着机密，因此没有调用模型。请将这一步改写为不依赖模型。",

  "replay.notFound": "“{target}”未在 {seconds} 秒内出现。请更正这一步，或在运行时选用能修复它的模型。",
  "replay.partlyVisible": "“{target}”露出的部分不足 {percentage}%。请调低所需的百分比，或延长等待时间。",
  "replay.pictureNotFound":
    "录制的目标图像未在 {seconds} 秒内出现。请重新录制这一步，或在运行时选用能修复它的模型。",
  "replay.noAnchor":
    "{seconds} 秒内没有找到“{target}”，因为屏幕上没有与“{anchor}”匹配的元素。请检查应用，或更正这一步的这个部分。",
  "replay.notVisible": "{seconds} 秒内没有看到“{target}”。请检查应用，或更正这一步。",
  "replay.stillVisible": "{seconds} 秒后“{target}”仍然可见。请检查应用，或更正这一步。",
  "replay.noText": "“{target}”没有可读取的文字。请指定显示该文字的元素。",
  "replay.otherText":
    "“{target}”所在页面与录制时不同，或不再只对应一个元素，因此没有读取。请检查应用，或更正该步骤。",
  "replay.noTree": "无法查找“{target}”。{reason}",
  "replay.keptMoving": "目标处的画面一直在变化，因此没有执行。请在这一步之前加上 waitForAnimationToEnd。",
  "replay.otherPage": "这一步到达的页面与录制时不同。请检查应用，或重新录制这一步。",
  "replay.noEffect": "这一步在录制时改变了画面，这次却没有。请检查应用，或重新录制这一步。",
  "replay.disabled": "{seconds} 秒后“{target}”仍不可用，因此没有点按。请检查应用还需要什么。",
  "replay.touchedDisabled": "该位置的控件不可用，这次点按没有作用。请检查应用还需要什么。",
  "replay.underKeyboard": "“{target}”被键盘遮住了。请在这一步之前加上 hideKeyboard。",
  "replay.fieldDiffers":
    "输入框现在的内容是“{actual}”，而录制时只有输入的文字。请先清空它，或给这一步加上“replace: true”。",
  "replay.switchDiffers": "已点按开关“{target}”，但它的状态与录制结束时不同。请查看手机。",
  "replay.endDiffers":
    "步骤已执行，但结果与录制时不同：{seconds} 秒内没有看到“{target}”。请查看手机，或更正这项检查。",
  "replay.stepFailed": "这一步失败了。{reason}",
  "replay.offScreen": "坐标 {x},{y} 超出了 {width}x{height} 的屏幕或其元素。请改用百分比。",
  "replay.keyboardStays": "键盘没有收起。请改为点按一处普通文字，代替 hideKeyboard。",
  "replay.goalNotMet": "模型未能达成“{goal}”。{reason}",
  "replay.failedEarlier": "运行中断之前“{flow}”已经失败，因此只完成了它的收尾步骤。请从头再运行一次。",
  "replay.unlikeBaseline":
    "只有 {percent}% 的像素与“{name}”一致，要求是 {threshold}%。请检查应用，或把实际图片存为新的基准图。",
  "replay.baselineSize": "“{name}”是 {expected} 像素，而截图是 {actual}。请使用同型号手机上的基准图。",
  "replay.baselineMissing":
    "工作区中没有基准图“{name}”，本次运行开始后也没有同名截图。请把实际图片存为这个名称。",
  "replay.baselineUnreadable": "“{name}”无法作为图片读取。请换成 PNG 文件。",
  "replay.modelDisagrees": "模型认为“{assertion}”不成立：“{reason}”。请检查应用，或修改这一步。",
  "replay.defects": "模型发现了缺陷：“{reason}”。请检查应用。",
  "replay.textNotFound": "模型没有找到“{query}”：“{reason}”。请检查应用，或修改这一步。",
  "replay.modelUnsure": "模型无法判断：“{reason}”。请询问屏幕上看得到的内容。",
  "replay.nothingToSee": "截图是空白的（安全界面就是如此），因此没有询问模型。请在这里改用 assertVisible。",
  "replay.modelCannotSee": "这一步要把屏幕给模型看，而该模型只能读文字。请选择能看图的模型。",
  "replay.endless": "重复 {max} 轮后仍未结束。请检查它的条件。",
  "replay.unconfirmed": "运行在“{flow}”第 {line} 行中断，无法确定这一行是否已执行。重新运行前请先查看手机。",
  "replay.effectUnseen":
    "“{flow}”第 {line} 行没有带来任何可见的变化，它的输入可能已丢失。请查看手机。如果本来就不该有变化，请在它后面加上 assertVisible，或把它设为可选。",
  "replay.valueUnverified": "步骤已执行，但未能从手机读回 {name} 的值。请查看手机。",
});
