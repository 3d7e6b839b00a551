// Installs the locked packages unless they are already there. Plain JavaScript: it runs before tsx exists.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";

const root = new URL("../", import.meta.url);
const stamp = new URL("node_modules/.tapline-lock-hash", root);
const lockHash = createHash("sha256")
  .update(readFileSync(new URL("package-lock.json", root)))
  .digest("hex");

if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== lockHash) {
  // `npm install` leaves a tree that already matches the lockfile alone, where `npm ci` would delete it.
  const verb = existsSync(new URL("node_modules", root)) ? "install --no-save" : "ci";
  // What npm says goes to stderr, since the script that follows may print data.
  const { status } = spawnSync(`npm ${verb} --include=dev`, {
    cwd: root,
    shell: true,
    stdio: ["inherit", process.stderr, "inherit"],
  });
  if (status !== 0) {
    console.error("Installing the packages failed. Check the network and run the command again.");
    process.exit(status ?? 1);
  }
  writeFileSync(stamp, lockHash);
}
