import { CodedError } from "../../core/messages/errors.ts";
import type { Command } from "../command.ts";

/** What is left of a dump after the command's `grep` on the phone. */
export function filtered({ filter = "" }: Command, text: string) {
  const pattern = new RegExp(filter);
  return text
    .split("\n")
    .filter((line) => pattern.test(line))
    .join("\n");
}

/** The key of the error that it throws, or null. Any other error is thrown on. */
export function errorKeyOf(work: () => unknown) {
  try {
    work();
    return null;
  } catch (error) {
    if (error instanceof CodedError) return error.key;
    throw error;
  }
}

/** A `<node>` as uiautomator writes it. Values are written as given, so they may hold entities. */
export function node(attributes: Record<string, string | boolean> = {}, ...children: string[]) {
  const all = { class: "android.view.View", bounds: "[0,0][100,100]", ...attributes };
  const written = Object.entries(all).map(([name, value]) => `${name}="${value}"`);
  return `<node ${written.join(" ")}${children.length === 0 ? " />" : `>${children.join("")}</node>`}`;
}

export function dump(...roots: string[]) {
  return `<?xml version='1.0' encoding='UTF-8' standalone='yes' ?><hierarchy rotation="0">${roots.join("")}</hierarchy>`;
}

export const editText = "android.widget.EditText";

export const miuiNoise = `java.io.FileNotFoundException: /data/system/theme_config/theme_compatibility.xml: open failed: ENOENT
\tat java.io.FileInputStream.<init>(FileInputStream.java:1)
Caused by: android.system.ErrnoException: open failed: ENOENT
`;

export function logged(time: string, pid: number, tag: string, messages: string[]) {
  return messages.map((message) => `03-04 ${time}  ${pid}  ${pid} E ${tag.padEnd(8)}: ${message}\n`).join("");
}

export function javaCrash(time: string, pid: number, process: string, trace = ["java.lang.Error: boom"]) {
  return logged(time, pid, "AndroidRuntime", [
    "FATAL EXCEPTION: main",
    `Process: ${process}, PID: ${pid}`,
    ...trace,
  ]);
}

export function nativeCrash(time: string, process: string) {
  return logged(time, 900, "DEBUG", [
    "*** *** *** *** *** *** *** ***",
    "Build fingerprint: 'maker/model:14'",
    `pid: 70, tid: 71, name: RenderThread  >>> ${process} <<<`,
    "signal 6 (SIGABRT), code -1 (SI_QUEUE), fault addr --------",
    "Abort message: 'out of tiles'",
    "    x0  0000000000000000  x1  0000000000000047",
    "backtrace:",
    "      #00 pc 000000000004f0a0  /system/lib64/libc.so (abort+164)",
  ]);
}

/** The outline of a PNG: its signature and chunks. The middle one holds the last one's name as data. */
export const png = Uint8Array.from(
  Buffer.from("\x89PNG\r\n\x1a\n" + "\0\0\0\x08IDAT\0\0\0\0IENDcrc!" + "\0\0\0\0IEND\xaeB`\x82", "latin1"),
);
