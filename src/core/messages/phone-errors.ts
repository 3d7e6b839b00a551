import type { ErrorTable } from "./error-codes.ts";

/** Errors of a connected phone. */
export const phoneErrors = {
  "phone.unauthorized": [
    "device_unauthorized",
    "The phone's “Allow USB debugging?” prompt was not accepted. Unlock the phone, connect again and tap Allow.",
  ],
  "phone.connectCancelled": ["cancelled", "Connecting was cancelled. Connect again when the phone is ready."],
  "phone.silent": [
    "device_offline",
    "The phone did not answer. Check that USB debugging is on, plug it in again and reconnect.",
  ],
  "phone.unknown": [
    "device_not_found",
    "There is no phone with the id “{deviceId}”. Connect one, and use an id from “devices”.",
  ],
  "phone.offline": ["device_offline", "The phone is not connected. Connect it and try again."],
  "phone.lost": [
    "connection_lost",
    "The connection to the phone was lost. Check the cable and plug it in again.",
  ],
  "phone.released": [
    "connection_lost",
    "The phone was disconnected from Tapline. Connect it again to go on.",
  ],
  "phone.owned": [
    "device_busy",
    "Another session is using this phone (“{objective}”, id {sessionId}). Wait for it to end, or stop it.",
  ],
  "phone.ownedElsewhere": [
    "device_busy",
    "A session in another tab is using this phone (“{objective}”, id {sessionId}). Wait for it to end, or stop it there.",
  ],
  "phone.ownedByUnknown": [
    "device_busy",
    "Another tab is taking control of this phone. Wait, and try again.",
  ],
  "phone.held": [
    "human_required",
    "The person stopped or paused the last session on this phone, or began a recording. No script can start a session until they end the recording, press “Allow scripts again” or start a task.",
  ],
  "phone.different": [
    "device_offline",
    "Another phone is connected in place of this session's. Connect the first one again.",
  ],
  "phone.awaited": [
    "connection_lost",
    "The connection to the phone was lost. Plug the same phone in again, and the run goes on.",
  ],
  "phone.locked": ["device_locked", "The phone is locked. Unlock it, then go on."],
  "phone.touched": ["cancelled", "Paused, because you touched the phone. Press Resume when you are done."],
  "phone.asleep": ["device_locked", "The phone's screen is off. Wake and unlock it, then go on."],

  "shell.timeout": [
    "command_failed",
    "The phone did not finish “{program}” within {seconds} s. Check that it is responsive, then try again.",
  ],
  "shell.truncated": [
    "command_failed",
    "The phone's answer to “{program}” was cut off. Check the cable, then try again.",
  ],
  "shell.tooLarge": [
    "command_failed",
    "The phone's answer to “{program}” is over the limit of {mebibytes} MiB. Try again on a simpler screen.",
  ],
  "shell.refused": [
    "command_failed",
    "The phone refused “{program}”: {detail}. Change it by hand in the phone's Settings.",
  ],
  "shell.nul": ["invalid_arguments", "Text for the phone cannot contain the NUL character. Remove it."],

  "video.server": [
    "capture_failed",
    "The scrcpy server that ships with Tapline could not be loaded, or is damaged. Reload the page.",
  ],
  "video.start": [
    "capture_failed",
    "Live video did not start ({detail}). Tapline uses screenshots, which are slower, and keeps trying.",
  ],
  "video.ended": [
    "capture_failed",
    "Live video stopped ({detail}). Tapline uses screenshots, which are slower, and keeps trying.",
  ],
  "video.frozen": [
    "capture_failed",
    "Live video froze: the phone sends no new frames. Tapline uses screenshots, which are slower, and keeps trying.",
  ],

  "screencap.failed": [
    "capture_failed",
    "The phone gave no screenshot. Leave any screen that forbids capture, or unlock the phone, and try again.",
  ],
  "screencap.truncated": [
    "capture_failed",
    "The phone's screenshot was cut off. Check the cable and try again.",
  ],

  "tree.truncated": [
    "tree_unavailable",
    "The phone's UI tree was cut off or damaged. Work from the screenshot, or observe again.",
  ],
  "tree.tooLarge": ["tree_unavailable", "The UI tree is over the limit of 4 MiB. Work from the screenshot."],
  "tree.tooDeep": [
    "tree_unavailable",
    "The UI tree is nested deeper than the limit of 500. Work from the screenshot.",
  ],
  "tree.notIdle": [
    "tree_unavailable",
    "This screen never rests, so Android gives no UI tree for it. Work from the screenshot.",
  ],
  "tree.noWindow": [
    "tree_unavailable",
    "Android found no active window to describe. Work from the screenshot, or observe again.",
  ],
  "tree.inUse": [
    "tree_unavailable",
    "Another tool, such as Appium or uiautomator2, holds the phone's UI tree. Close it, or work from the screenshot.",
  ],
  "tree.failed": ["tree_unavailable", "The UI tree could not be read: {detail}. Work from the screenshot."],
  "tree.readerTooOld": ["tree_unavailable", "The fast tree reader needs Android 7 or later."],
  "tree.readerFile": [
    "tree_unavailable",
    "The fast tree reader's file is missing or damaged. Reload the page.",
  ],
  "tree.readerEnded": [
    "tree_unavailable",
    "The fast tree reader stopped: {detail}. Reconnect the phone to try it again.",
  ],
  "tree.readerHung": [
    "tree_unavailable",
    "The fast tree reader did not answer in time. Reconnect the phone to try it again.",
  ],
  "tree.readerCut": [
    "tree_unavailable",
    "This screen is too large for the fast tree reader. Check again on another screen.",
  ],
  "tree.readerUnproven": [
    "tree_unavailable",
    "The fast tree reader has not been checked on this phone yet. Open a still screen with several controls, such as Settings, and check again.",
  ],
  "tree.readerDisagrees": [
    "tree_unavailable",
    "The fast tree reader gave another tree than Android's own dump. Please report this, with the diagnostics.",
  ],
  "tree.slow": ["tree_unavailable", "The UI tree did not come in time. Work from the screenshot."],
  "tree.locked": ["tree_unavailable", "The UI tree is not read while the phone is locked. Unlock it first."],
  "tree.off": [
    "tree_unavailable",
    "The UI tree is switched off in Tapline's settings. Work from the screenshot, or switch it on.",
  ],

  "remote.noSelection": [
    "command_failed",
    "Nothing was copied. Select text on the phone first. Passwords cannot be copied, and some apps ignore the Copy key.",
  ],
  "remote.cannotCopy": [
    "command_failed",
    "Nothing was copied: that needs live video and Android 7 or later. Touch and hold the text to copy it within the phone.",
  ],
  "remote.noModifiers": [
    "command_failed",
    "Without live video, keys with Ctrl or Shift need Android 13 or later. Touch and hold the text to select it.",
  ],
  "remote.clipboardUnread": [
    "command_failed",
    "Nothing was copied, because Tapline cannot tell what the phone's clipboard holds. Unlock the phone if it is locked, or else reconnect it.",
  ],
  "remote.tooLong": [
    "invalid_arguments",
    "Nothing was pasted: the phone takes up to 256 KB of text at once. Paste it in parts.",
  ],
  "remote.clipboardRefused": [
    "command_failed",
    "The browser did not let Tapline write to the clipboard. The text is on the phone's clipboard. Allow clipboard access for this site, and stay on the page while you copy.",
  ],
  "remote.cannotRecord": [
    "browser_unsupported",
    "This browser cannot record video. Use a current Chrome or Edge.",
  ],
  "remote.videoLost": [
    "command_failed",
    "The recording failed, and there is no video to save. Record it again.",
  ],
  "remote.videoCutShort": [
    "command_failed",
    "The browser stopped recording early. The video up to that point was saved.",
  ],
  "input.denied": [
    "input_permission_denied",
    "The phone refuses injected input. On Xiaomi, Redmi and POCO turn on “USB debugging (Security settings)” in Developer options and reboot.",
  ],
  "input.failed": [
    "command_failed",
    "The phone's input command failed: {detail}. Look at the screen before trying again.",
  ],
  "input.clipboard": [
    "command_failed",
    "The phone did not confirm that it took the text. Look at the field before typing again.",
  ],
  "input.focusMoved": [
    "command_failed",
    "The text was not typed, because the focus moved just before it could be sent. Look at the screen before typing again.",
  ],
  "input.unicode": [
    "unicode_input_unavailable",
    "Nothing was typed: without live video, or before Android 7, only ASCII on one line can be typed, unless ADBKeyBoard is installed. Type ASCII and pick a visible keyboard candidate, or have the text entered on the phone itself.",
  ],
  "input.passwordRefused": [
    "unicode_input_unavailable",
    "Nothing was typed: this password cannot be pasted now, and no other safe way reaches the field. Empty the field and try again, or have it entered on the phone itself.",
  ],
  "input.clipboardHeld": [
    "unicode_input_unavailable",
    "Nothing was typed: the phone's clipboard holds a picture or a file that pasting would destroy, or cannot be read. Do not copy over it. Type ASCII on one line, or have the text entered on the phone itself.",
  ],
  "input.fieldRefused": [
    "unicode_input_unavailable",
    "Nothing was typed: the phone's clipboard holds a picture or a file that pasting would destroy, or cannot be read. Do not copy over it. Without it, only an empty field takes this text, or one whose whole text you replace, and some fields take none. Otherwise have the text entered on the phone itself.",
  ],
  "input.keyboardDenied": [
    "unicode_input_unavailable",
    "Nothing was typed: this phone does not let Tapline switch to ADBKeyBoard. Choose it as the keyboard by hand, or have the text entered on the phone itself.",
  ],

  "touch.noPanel": [
    "command_failed",
    "Touching this phone will not pause a session: Tapline cannot read its touch screen. Press Pause or Stop here, or unplug it, before you use it.",
  ],
  "touch.watcherEnds": [
    "command_failed",
    "Touching this phone may not pause a session: it keeps ending the watch on its touch screen. Press Pause or Stop here, or unplug it, before you use it.",
  ],

  "element.notListed": [
    "element_not_found",
    "Element ids belong to one observation, and this one has no list. Use x and y, or list the elements first.",
  ],
  "element.unknown": [
    "element_not_found",
    "This observation has no element “{element}”. Use an id from its list.",
  ],
  "label.missing": [
    "element_not_found",
    "Nothing on this screen has the label {label}, so nothing was sent. Give a whole label as it is listed. It may be further down, or on another page.",
  ],
  "label.missingBut": [
    "element_not_found",
    "Nothing on this screen has the label {label}, so nothing was sent. The nearest: {similar}.",
  ],
  "label.ambiguous": [
    "element_not_found",
    "{count} elements have the label {label}, so nothing was sent. Give the id of the one that you mean, or its point.",
  ],
  "label.covered": [
    "element_not_found",
    "Something else lies over {label}, so nothing was sent. Close that, or scroll.",
  ],
  "label.noTree": [
    "tree_unavailable",
    "The text of this screen cannot be read, so nothing was sent. Use a point, or scroll without “until”. {reason}",
  ],
  "scroll.noRoom": [
    "element_not_found",
    "The keyboard or another window leaves no room to scroll, so nothing was sent. Close it first: Back closes the keyboard.",
  ],
  "element.disabled": [
    "element_not_found",
    "“{label}” is disabled, so nothing was sent. Do first what enables it.",
  ],

  "apk.notApk": [
    "install_failed",
    "“{name}” is not an APK. Drop a single .apk file; split bundles such as .apks and .xapk cannot be installed here.",
  ],
  "apk.refused": [
    "install_failed",
    "Android would not install it: {detail}. Check that it fits this phone, and accept any prompt on the phone.",
  ],
} as const satisfies ErrorTable;
