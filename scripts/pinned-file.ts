import { execSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export function sha256Of(bytes: Uint8Array): string {
  return createHash("sha256").update(bytes).digest("hex");
}

export function cachePath(name: string): string {
  return fileURLToPath(new URL(`../.cache/${name}`, import.meta.url));
}

export function hasHash(path: string, sha256: string): boolean {
  return existsSync(path) && sha256Of(readFileSync(path)) === sha256;
}

export function save(path: string, bytes: Uint8Array): string {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, bytes);
  return path;
}

/** Takes files out of an npm package. Nothing in it is installed or run. */
export function filesFromNpm<const Paths extends readonly string[]>(
  spec: string,
  paths: Paths,
): { [Index in keyof Paths]: Buffer } {
  const cwd = mkdtempSync(join(tmpdir(), "tapline-package-"));
  try {
    const tarball = execSync(`npm pack --ignore-scripts --silent ${spec}`, { cwd, encoding: "utf8" }).trim();
    return paths.map((path) => execSync(`tar -xzOf ${tarball} package/${path}`, { cwd })) as never;
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}
