/** What the doctor can find, by message key: its status, and English that gives the fix for anything amiss. */
export const findings = {
  "check.broke": ["fail", "This check could not finish. {reason}"],
  "check.noPhone": ["skip", "Not checked until a phone is connected."],
  "check.severalPhones": ["skip", "Not checked, because several phones are listed. Name one with deviceId."],
  "check.inSession": ["skip", "Not checked while a session is using the phone."],
  "check.locked": ["skip", "Not checked while the phone is locked or its screen is off. Unlock it."],
  "check.bridge": ["skip", "Not needed through a bridge."],

  "browser.ready": ["pass", "The page is on a secure origin, and the browser has WebUSB and decodes H.264."],
  "browser.insecure": [
    "fail",
    "This page is not on a secure origin, so the browser withholds USB and video. Open it over https:// or on http://localhost.",
  ],
  "browser.noUsb": [
    "fail",
    "This browser has no WebUSB. Open Tapline in Chrome or Edge to use a cable. A bridge and the demo phone work without it.",
  ],
  "browser.noH264": [
    "warn",
    "This browser cannot decode H.264, so Tapline uses screenshots, which are slower. Use Chrome or Edge for live video.",
  ],

  "usb.granted": ["pass", "The browser and the operating system let this page reach the phone."],
  "usb.noPhone": [
    "warn",
    "No phone is connected. In its Settings, tap “Build number” seven times, then turn on “USB debugging” in Developer options. Plug it in with a data cable and press “Connect a phone”.",
  ],
  "usb.gone": ["fail", "The phone is not reachable. {reason}"],
  "usb.denied": [
    "fail",
    "The operating system refused access to the phone. On Linux, add this udev rule to {file} and plug the phone in again: {rule}. On Windows, give its ADB interface the WinUSB driver.",
  ],

  "interface.claimed": ["pass", "No other program holds the phone."],
  "interface.busy": [
    "fail",
    "Another program holds the phone. Run “adb kill-server”, close Android Studio, scrcpy and other Tapline tabs, then press Reconnect.",
  ],

  "authorization.accepted": ["pass", "The phone trusts this browser's key."],
  "authorization.waiting": [
    "warn",
    "The phone is asking “Allow USB debugging?”. Unlock it, tick “Always allow” and tap Allow.",
  ],
  "authorization.refused": [
    "fail",
    "The phone's debugging prompt was not accepted. Unlock the phone, press Reconnect and tap Allow. If no prompt appears, use “Revoke USB debugging authorisations” in Developer options first.",
  ],
  "authorization.failed": ["fail", "The connection is not established. {reason}"],

  "android.supported": [
    "pass",
    "Android {release} (API level {apiLevel}) supports everything that Tapline does.",
  ],
  "android.old": [
    "warn",
    "Android {release} (API level {apiLevel}) cannot paste, so text beyond ASCII needs ADBKeyBoard. Update to Android 7 or later if you can.",
  ],
  "android.tooOld": [
    "fail",
    "Android {release} (API level {apiLevel}) is too old for Tapline. Use a phone with Android 5 or later.",
  ],
  "android.unknown": [
    "warn",
    "The phone did not give its API level, so Tapline assumes a recent Android. Run the self-test to see what works.",
  ],

  "video.live": ["pass", "The phone streams its screen as video."],
  "video.fallback": ["warn", "{reason} If it stays so, restart the phone or try another cable."],
  "video.noDecoder": ["warn", "Tapline uses screenshots, which are slower. {reason}"],
  "video.blind": ["fail", "Neither video nor screenshots work. {reason}"],

  "input.allowed": ["pass", "The phone accepts injected input. It was sent one key that has no function."],
  "input.denied": [
    "fail",
    "The phone refuses injected input. On Xiaomi, Redmi and POCO, turn on “USB debugging (Security settings)” in Developer options, a separate switch from “USB debugging”, and reboot.",
  ],

  "touch.seen": ["pass", "Tapline can read the touch screen, so touching the phone pauses a session."],
  "touch.unseen": ["warn", "{reason}"],

  "tree.readable": [
    "pass",
    "Tapline's fast tree reader is in use, because it agreed with Android's own dump on this phone. It leaves TalkBack on. Appium and Maestro cannot run while Tapline drives the phone.",
  ],
  "tree.dumped": [
    "warn",
    "{reason} Tapline uses Android's own dump instead, which takes seconds, fails on screens that move and suspends TalkBack.",
  ],
  "tree.unreadable": [
    "warn",
    "{reason} Dumps clash with Appium and suspend accessibility services such as TalkBack. Set “UI tree” to Off to do without them.",
  ],
  "tree.off": [
    "skip",
    "“UI tree” is set to Off, so no dump suspends accessibility services or clashes with Appium. The model works from screenshots alone.",
  ],

  "unicode.paste": [
    "pass",
    "Any text can be typed: it is pasted, and your clipboard is put back afterwards.",
  ],
  "unicode.clipboardUnread": [
    "warn",
    "Tapline cannot tell what the phone's clipboard holds, so it does not paste, and some fields take only ASCII on one line. Reconnect the phone, or install ADBKeyBoard by dropping its APK on the live view.",
  ],
  "unicode.adbKeyboard": [
    "pass",
    "Any text can be typed through ADBKeyBoard, and your keyboard is put back afterwards.",
  ],
  "unicode.keyboardDenied": [
    "warn",
    "ADBKeyBoard is installed, but the phone does not let Tapline switch to it. Choose it as the keyboard by hand.",
  ],
  "unicode.none": [
    "warn",
    "Only ASCII on one line can be typed, because pasting needs video and Android 7. Get the video working, or install ADBKeyBoard by dropping its APK on the live view.",
  ],

  "storage.ready": ["pass", "Sessions can be stored in this browser."],
  "storage.low": [
    "warn",
    "Only {megabytes} MB are left for sessions and their screenshots. Free some disk space.",
  ],
  "storage.failed": ["fail", "Sessions cannot be stored, so no task can start. {reason}"],

  "model.saved": ["pass", "A model is saved. Its endpoint was not contacted."],
  "model.none": ["warn", "No model is saved yet. On the Run page, press “Set up a model”."],
} as const satisfies Record<string, readonly ["pass" | "warn" | "fail" | "skip", string]>;

export type FindingKey = keyof typeof findings;
