import type { Inspection } from "../../agent/actions/planned-input.ts";
import type { Snapshot } from "../../agent/observe/snapshot.ts";
import { isPermissionPrompt } from "../../agent/risk/apps.ts";
import { flatten, type Hierarchy, type TreeNode } from "../../android/tree/hierarchy.ts";
import { permissionKinds, type PermissionKind } from "../../core/records/approval.ts";
import { createError } from "../../core/messages/errors.ts";
import { centreOf, coordinateSpace, project } from "../../core/geometry.ts";
import { replaying, type StepContext } from "./step-context.ts";

/**
 * The words of Android's own dialogs, in English and Chinese. A dialog with other words is handed over to the person.
 */
const wordsOf: Record<PermissionKind | "never", RegExp> = {
  location: /location|位置/i,
  notifications: /notifications|通知/i,
  camera: /take pictures|camera|拍摄照片|相机/i,
  microphone: /record audio|microphone|录音|录制音频|麦克风/i,
  media: /photos|music and audio|media|files|照片和视频|媒体|文件|音乐和音频/i,
  contacts: /contacts|通讯录|联系人/i,
  calendar: /calendar|日历/i,
  nearby: /nearby|附近/i,
  // These permissions give access to one-time codes and paid calls. They are listed so that a word in an app's name
  // cannot get them granted.
  never: /\bSMS\b|phone calls?|call logs?|sensor|physical activity|default|短信|电话|通话|传感器|健身|默认/i,
};

/** The narrowest grant comes first. */
const allowingIds = [
  "permission_allow_one_time_button",
  "permission_allow_foreground_only_button",
  "permission_allow_button",
];

export function isPrompt({ facts }: Snapshot): boolean {
  return isPermissionPrompt(facts.package, facts.activity);
}

/** Whether the person has granted everything that the dialog's question names. */
export function isGranted({ roots }: Hierarchy, granted: readonly PermissionKind[]): boolean {
  const question =
    flatten(roots).find(({ resourceId }) => resourceId.endsWith("/permission_message"))?.text ?? "";
  const asked = permissionKinds.filter((kind) => wordsOf[kind].test(question));
  return asked.length > 0 && !wordsOf.never.test(question) && asked.every((kind) => granted.includes(kind));
}

export function mayAnswer({ driver }: StepContext, tree: Hierarchy | undefined): tree is Hierarchy {
  return tree !== undefined && isGranted(tree, driver.session.record.policy.permissions ?? []);
}

export function asAnswer({ text, bounds }: TreeNode): Inspection {
  return { classes: [], checked: true, label: text, bounds };
}

/** Deals with a permission dialog that the flow has no step for, by allowing it or by handing it over to the person. */
export async function answerPrompt(
  context: StepContext,
  snapshot: Snapshot,
  tree: Hierarchy | undefined,
): Promise<void> {
  const nodes = mayAnswer(context, tree) ? flatten(tree.roots) : [];
  const button = allowingIds
    .map((id) => nodes.find(({ resourceId }) => resourceId.endsWith(`/${id}`)))
    .find(Boolean);
  if (!button) {
    handOverPrompt(context);
    return;
  }
  const at = project({ ...centreOf(button.bounds), within: snapshot.facts.screen }, coordinateSpace);
  const replay = {
    ...replaying(context, { prepares: true, label: button.text, foundBy: "tree" }),
    region: button.bounds,
    control: asAnswer(button),
  };
  const attempt = await context.driver.attempt(snapshot, { action: { action: "tap", ...at }, replay });
  // A dialog that ignores injected taps would otherwise be tapped without end.
  if (typeof attempt === "object" && attempt.verdict.status === "no_effect") handOverPrompt(context);
}

export function handOverPrompt({ driver }: StepContext): void {
  driver.session.pauses.begin("person", createError("handOver.permission"));
}
