import { asDetail, parseFailure } from "../../android/failure.ts";
import { isInjectionDenied, unknownKeyCommand } from "../../android/input/input.ts";
import { firstApiWithPaste, propertyCommand } from "../../android/properties.ts";
import { finding, findingFrom, type Finding } from "../../core/doctor.ts";
import { createError, toCodedError } from "../../core/messages/errors.ts";
import { canSeeTouches } from "../input/touch-watcher.ts";
import { readTree, obstacle, type DoctorTarget } from "./doctor-target.ts";

const oldestApi = 21;

export async function checkAndroid({
  phone: { apiLevel, shell, connection },
}: DoctorTarget): Promise<Finding> {
  if (apiLevel === null) return finding("android.unknown");
  const release = asDetail(await shell.text(propertyCommand("ro.build.version.release"), connection));
  if (apiLevel < oldestApi) return finding("android.tooOld", { release, apiLevel });
  return finding(apiLevel < firstApiWithPaste ? "android.old" : "android.supported", { release, apiLevel });
}

export async function checkVideo({
  phone: { screen, connection },
  isInSession,
}: DoctorTarget): Promise<Finding> {
  try {
    // Requesting a frame restarts the encoder, which a session's settling would see.
    if (!isInSession())
      await (screen.mode === "video" ? screen.probe(connection) : screen.refresh(connection));
  } catch (error) {
    connection.throwIfAborted();
    if (screen.mode === "video") throw error;
    return findingFrom("video.blind", toCodedError(error).toJSON());
  }
  const reason = screen.error?.toJSON();
  if (!reason) return finding("video.live");
  if (reason.code === "browser_unsupported") return findingFrom("video.noDecoder", reason);
  return findingFrom(reason.messageKey.startsWith("screencap.") ? "video.blind" : "video.fallback", reason);
}

/**
 * Android checks the permission for any key, and no app acts on KEYCODE_UNKNOWN. It goes by name, because old
 * versions of `input` retry the number 0 as KEYCODE_0 and type a digit. scrcpy's server needs the same permission.
 */
export async function checkInput(target: DoctorTarget): Promise<Finding> {
  const { phone, isInSession } = target;
  if (isInSession()) return finding("check.inSession");
  const blocked = obstacle(target, await phone.readState(phone.connection));
  if (blocked) return finding(`check.${blocked}`);
  const answer = await phone.shell.text(unknownKeyCommand, phone.connection);
  if (isInjectionDenied(answer)) return finding("input.denied");
  const detail = parseFailure(answer);
  if (detail !== null) throw createError("input.failed", { detail });
  return finding("input.allowed");
}

export async function checkTouch({ phone: { touches, shell, connection } }: DoctorTarget): Promise<Finding> {
  const failure =
    touches.error ?? ((await canSeeTouches(shell, connection)) ? null : createError("touch.noPanel"));
  return failure ? findingFrom("touch.unseen", failure.toJSON()) : finding("touch.seen");
}

export async function checkTree(target: DoctorTarget): Promise<Finding> {
  const { phone, tree, isInSession } = target;
  if (tree === "off") return finding("tree.off");
  if (isInSession()) return finding("check.inSession");
  const state = await phone.readState(phone.connection);
  const blocked = obstacle(target, state);
  if (blocked) return finding(`check.${blocked}`);
  try {
    await readTree(phone, state);
    const { dumpCause } = phone.tree;
    return dumpCause ? findingFrom("tree.dumped", dumpCause.toJSON()) : finding("tree.readable");
  } catch (error) {
    phone.connection.throwIfAborted();
    // A session that began meanwhile has ended this read with its own.
    return isInSession()
      ? finding("check.inSession")
      : findingFrom("tree.unreadable", toCodedError(error).toJSON());
  }
}

export async function checkUnicode({ phone }: DoctorTarget): Promise<Finding> {
  if (phone.canPaste)
    return finding((await phone.canReadClipboard()) ? "unicode.paste" : "unicode.clipboardUnread");
  try {
    // This picks a method, as typing would. What it returns is never called, so nothing is typed.
    await phone.prepareText("é", phone.connection);
    return finding("unicode.adbKeyboard");
  } catch (error) {
    const { key } = toCodedError(error);
    if (key === "input.unicode") return finding("unicode.none");
    if (key === "input.keyboardDenied") return finding("unicode.keyboardDenied");
    throw error;
  }
}
