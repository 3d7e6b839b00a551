import { type Bytes, join, littleEndian, toBytes, toText, viewOf } from "../io/bytes.ts";
import type { Socket } from "../io/socket.ts";
import { type FileInfo, FileError, type FileSystem } from "../shell/file-system.ts";

const maxPathLength = 1024;
const maxChunk = 64 * 1024;
const shellUserId = 2000;
const noSuchFile = 2;

class SyncFailure extends Error {}

/** Serves the file transfer protocol. Each message is four letters and a number, usually the length of what follows. */
export async function serveSync(socket: Socket, files: FileSystem, statV2: boolean): Promise<void> {
  try {
    for (;;) {
      const [id, length] = await readHeader(socket);
      if (id === "QUIT") break;
      if (length > maxPathLength) throw new SyncFailure("path too long");
      const path = toText(await socket.input.readExactly(length));
      if (id === "STAT") await socket.write(join(id, encodeStat(files.stat(path))));
      else if (statV2 && (id === "STA2" || id === "LST2")) {
        await socket.write(join(id, encodeStatV2(files.stat(path))));
      } else if (id === "LIST") await sendListing(socket, files, path);
      else if (id === "RECV") await sendFile(socket, files, path);
      else if (id === "SEND") await receiveFile(socket, files, path);
      else throw new SyncFailure(`unknown command ${id}`);
    }
  } catch (error) {
    if (!(error instanceof SyncFailure)) throw error;
    await socket.write(message("FAIL", toBytes(error.message)));
  }
  socket.close();
}

async function readHeader(socket: Socket): Promise<[id: string, value: number]> {
  const header = await socket.input.readExactly(8);
  return [toText(header.subarray(0, 4)), viewOf(header).getUint32(4, true)];
}

function message(id: string, data: Bytes): Bytes {
  return join(id, littleEndian(data.length), data);
}

function encodeStat(info: FileInfo | undefined): Bytes {
  return littleEndian(info?.mode ?? 0, info?.size ?? 0, info?.modified ?? 0);
}

function encodeStatV2(info: FileInfo | undefined): Bytes {
  if (!info) return join(littleEndian(noSuchFile), new Uint8Array(64));
  const wide = (value: number): Bytes => littleEndian(value, 0);
  const error = littleEndian(0);
  const device = wide(1);
  const inode = wide(1);
  const links = 1;
  const ownership = littleEndian(info.mode, links, shellUserId, shellUserId);
  const time = wide(info.modified);
  return join(error, device, inode, ownership, wide(info.size), time, time, time);
}

async function sendListing(socket: Socket, files: FileSystem, path: string): Promise<void> {
  for (const name of files.list(path)) {
    const stat = encodeStat(files.stat(`${path}/${name}`));
    await socket.write(join("DENT", stat, littleEndian(toBytes(name).length), name));
  }
  await socket.write(join("DONE", littleEndian(0, 0, 0, 0)));
}

async function sendFile(socket: Socket, files: FileSystem, path: string): Promise<void> {
  const content = failAs("open failed", () => files.read(path));
  for (let offset = 0; offset < content.length; offset += maxChunk) {
    await socket.write(message("DATA", content.subarray(offset, offset + maxChunk)));
  }
  await socket.write(join("DONE", littleEndian(0)));
}

async function receiveFile(socket: Socket, files: FileSystem, pathAndMode: string): Promise<void> {
  const [, path, mode] = /^(.*),(\d+)$/s.exec(pathAndMode) ?? [];
  if (!path) throw new SyncFailure("missing , in ID_SEND_V1");
  const chunks: Bytes[] = [];
  let [id, value] = await readHeader(socket);
  while (id === "DATA") {
    if (value > maxChunk) throw new SyncFailure("oversize data message");
    chunks.push(await socket.input.readExactly(value));
    [id, value] = await readHeader(socket);
  }
  if (id !== "DONE") throw new SyncFailure("invalid data message");
  failAs("couldn't create file", () => {
    files.makeFolders(`${path}/..`);
    files.write(path, join(...chunks), { permissions: Number(mode) & 0o777, modified: value });
  });
  await socket.write(join("OKAY", littleEndian(0)));
}

function failAs<Result>(context: string, operation: () => Result): Result {
  try {
    return operation();
  } catch (error) {
    throw error instanceof FileError ? new SyncFailure(`${context}: ${error.reason}`) : error;
  }
}
