import { type Bytes, join, littleEndian, toText, viewOf } from "../io/bytes.ts";
import type { Pipe } from "../io/pipe.ts";

export interface Packet {
  /** The command is four letters, such as "CNXN" or "WRTE". */
  command: string;
  arg0: number;
  arg1: number;
  payload: Bytes;
}

export class ProtocolError extends Error {}

export function encodeHeader({ command, arg0, arg1, payload }: Packet, withChecksum: boolean): Bytes {
  const checksum = withChecksum ? payload.reduce((sum, byte) => sum + byte, 0) : 0;
  const magic = ~viewOf(join(command)).getUint32(0, true);
  return join(command, littleEndian(arg0, arg1, payload.length, checksum, magic));
}

export async function readPacket(input: Pipe, maxPayload: number): Promise<Packet> {
  const header = await input.readExactly(24);
  const view = viewOf(header);
  if (view.getInt32(20, true) !== ~view.getInt32(0, true)) throw new ProtocolError("invalid magic");
  const length = view.getUint32(12, true);
  if (length > maxPayload) throw new ProtocolError(`payload of ${length} bytes is too long`);
  return {
    command: toText(header.subarray(0, 4)),
    arg0: view.getUint32(4, true),
    arg1: view.getUint32(8, true),
    payload: await input.readExactly(length),
  };
}
