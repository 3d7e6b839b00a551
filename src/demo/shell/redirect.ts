import { join, noBytes } from "../io/bytes.ts";
import { Pipe, type Sink } from "../io/pipe.ts";
import { FileError, type FileSystem } from "./file-system.ts";
import type { Redirect } from "./parse.ts";
import type { Streams } from "./process.ts";

const discard: Sink = { write: () => Promise.resolve() };

/** Gives the streams after one redirection. Throws a FileError when the target cannot be opened. */
export function redirected(streams: Streams, redirect: Redirect, target: string, files: FileSystem): Streams {
  const { operator, descriptor } = redirect;
  if (operator === "<")
    return { ...streams, stdin: Pipe.of(target === "/dev/null" ? "" : files.read(target)) };
  const sink =
    operator === ">&" ? duplicate(target, streams) : openOutput(target, streams, files, operator === ">>");
  if (descriptor === 1) return { ...streams, stdout: sink };
  return descriptor === 2 ? { ...streams, stderr: sink } : streams;
}

/** Opens a file, or one of the devices that lead back to the session, for writing. */
export function openOutput(path: string, streams: Streams, files: FileSystem, append = false): Sink {
  if (path === "/dev/null") return discard;
  if (path === "/dev/tty") {
    if (!streams.terminal) throw new FileError(path, "No such device or address");
    return streams.terminal;
  }
  let content = append && files.stat(path) ? files.read(path) : noBytes;
  files.write(path, content);
  return {
    write(data) {
      content = join(content, data);
      files.write(path, content);
      return Promise.resolve();
    },
  };
}

function duplicate(descriptor: string, streams: Streams): Sink {
  if (descriptor === "1") return streams.stdout;
  if (descriptor === "2") return streams.stderr;
  throw new FileError(descriptor, "bad file descriptor");
}
