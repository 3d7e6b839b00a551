import type { Adb } from "@yume-chan/adb";
import { removeFileCommand } from "../android/files.ts";
import { installCommand, parseInstallFailure } from "../android/install.ts";
import { ignoreErrors } from "../core/async/abort.ts";
import { createError } from "../core/messages/errors.ts";
import { shorten } from "../core/messages/template.ts";
import { readCurrentUser } from "./current-user.ts";
import { pushFile } from "./push-file.ts";
import type { Shell } from "./shell.ts";

const zipSignature = "PK\x03\x04";

export async function installApk(adb: Adb, shell: Shell, file: File, signal: AbortSignal): Promise<void> {
  const isBundle = /\.(?:apks|apkm|xapk|aab|zip)$/i.test(file.name);
  // A dropped folder is a File too, and cannot be read.
  const head = await file
    .slice(0, zipSignature.length)
    .text()
    .catch(() => "");
  if (isBundle || head !== zipSignature) throw createError("apk.notApk", { name: shorten(file.name, 100) });

  const path = `/data/local/tmp/tapline-${crypto.randomUUID()}.apk`;
  try {
    await pushFile(adb, file, path, signal);
    const user = await readCurrentUser(shell, signal);
    const failure = parseInstallFailure(await shell.text(installCommand(path, user), signal));
    if (failure !== null) throw createError("apk.refused", { detail: shorten(failure, 300) });
  } finally {
    await ignoreErrors(() => shell.run(removeFileCommand(path), signal));
  }
}
