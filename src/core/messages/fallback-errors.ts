import type { ErrorCode } from "./error-codes.ts";

/** What can go wrong where scrcpy is not used: screenshots, ADB Keyboard and installing an APK. */
export const fallbackErrors = {
  "screencap.failed": [
    "capture_failed",
    "The phone gave no screenshot. Leave any screen that forbids capture, or unlock the phone, and try again.",
  ],
  "screencap.truncated": [
    "capture_failed",
    "The phone's screenshot was cut off. Check the cable and try again.",
  ],
  "input.unicode": [
    "unicode_input_unavailable",
    "Nothing was typed: without live video, or before Android 7, only ASCII on one line can be typed, unless ADBKeyBoard is installed. Type ASCII and pick a visible keyboard candidate, or have the text entered on the phone itself.",
  ],
  "input.keyboardDenied": [
    "unicode_input_unavailable",
    "Nothing was typed: this phone does not let Tapline switch to ADBKeyBoard. Choose it as the keyboard by hand, or have the text entered on the phone itself.",
  ],
  "apk.notApk": [
    "install_failed",
    "“{name}” is not an APK. Drop a single .apk file; split bundles such as .apks and .xapk cannot be installed here.",
  ],
  "apk.refused": [
    "install_failed",
    "Android would not install it: {detail}. Check that it fits this phone, and accept any prompt on the phone.",
  ],
} as const satisfies Record<string, readonly [ErrorCode, string]>;
