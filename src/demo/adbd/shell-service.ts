import { type Bytes, join, littleEndian, toBytes, viewOf } from "../io/bytes.ts";
import { EndOfStream, Pipe, type Sink } from "../io/pipe.ts";
import type { Socket } from "../io/socket.ts";
import type { Shell } from "../shell/shell.ts";

const packetId = { stdin: 0, stdout: 1, stderr: 2, exit: 3, closeStdin: 4 };
/** adbd forwards a process's output in pieces, so a client has to put them together. */
const maxPacketData = 64 * 1024;

/** Serves `shell:` and `exec:`, in which stdout and stderr share the stream and there is no exit code. */
export async function serveRawShell(socket: Socket, shell: Shell, line: string, pty: boolean): Promise<void> {
  const output = pty ? withCarriageReturns(socket) : socket;
  // Without the shell protocol adbd always allocates a terminal, in raw mode unless one was asked for.
  const streams = { stdin: socket.input, stdout: output, stderr: output, terminal: output };
  await shell.start(line, { ...streams, signal: socket.closed }, pty);
  socket.close();
}

/** Serves `shell,v2:`, in which each packet is one id byte, a length and the data. */
export async function serveShellV2(socket: Socket, shell: Shell, line: string, pty: boolean): Promise<void> {
  const stdin = new Pipe();
  void forwardStdin(socket, stdin);
  const stdout = packetSink(socket, packetId.stdout);
  const terminal = pty ? withCarriageReturns(stdout) : undefined;
  const streams = {
    stdin,
    stdout: terminal ?? stdout,
    stderr: terminal ?? packetSink(socket, packetId.stderr),
    terminal,
  };
  const status = await shell.start(line, { ...streams, signal: socket.closed }, pty);
  stdin.end();
  await packetSink(socket, packetId.exit).write(Uint8Array.of(status));
  socket.close();
}

async function forwardStdin(socket: Socket, stdin: Pipe): Promise<void> {
  try {
    for (;;) {
      const header = viewOf(await socket.input.readExactly(5));
      const data = await socket.input.readExactly(header.getUint32(1, true));
      if (header.getUint8(0) === packetId.stdin) await stdin.write(data);
      else if (header.getUint8(0) === packetId.closeStdin) stdin.end();
    }
  } catch (error) {
    if (!(error instanceof EndOfStream)) throw error;
    stdin.end();
  }
}

function packetSink(socket: Socket, id: number): Sink {
  return {
    async write(data: Bytes | string): Promise<void> {
      const bytes = toBytes(data);
      for (let offset = 0; offset < bytes.length; offset += maxPacketData) {
        const part = bytes.subarray(offset, offset + maxPacketData);
        await socket.write(join(Uint8Array.of(id), littleEndian(part.length), part));
      }
    },
  };
}

function withCarriageReturns(sink: Sink): Sink {
  return {
    write(data: Bytes | string): Promise<void> {
      const bytes = toBytes(data);
      const converted = new Uint8Array(bytes.length * 2);
      let length = 0;
      for (const byte of bytes) {
        if (byte === 0x0a) converted[length++] = 0x0d;
        converted[length++] = byte;
      }
      return sink.write(converted.subarray(0, length));
    },
  };
}
