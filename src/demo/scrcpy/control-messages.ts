import { type Bytes, toText, viewOf } from "../io/bytes.ts";
import type { Pipe } from "../io/pipe.ts";
import type { Point, Size } from "../views/geometry.ts";
import { JavaException } from "./options.ts";

/** This is a point in the video, with the video size that the client assumes. */
export type Position = Point & Size;

export type ControlMessage =
  | { type: "key"; action: number; keyCode: number; metaState: number }
  | { type: "text"; text: string }
  | { type: "touch"; action: number; pointerId: bigint; position: Position }
  | { type: "scroll"; position: Position; scrollX: number; scrollY: number }
  | { type: "backOrScreenOn"; action: number }
  | { type: "getClipboard"; copyKey: number }
  | { type: "setClipboard"; sequence: Bytes; paste: boolean; text: string }
  | { type: "startApp"; name: string }
  | { type: "resetVideo" }
  | { type: "notSimulated"; name: string };

export async function readControlMessage(input: Pipe): Promise<ControlMessage> {
  const fields = async (length: number): Promise<DataView> => viewOf(await input.readExactly(length));
  const byte = async (): Promise<number> => (await fields(1)).getUint8(0);
  const sized = async (lengthBytes: number): Promise<Bytes> => {
    const length = (await input.readExactly(lengthBytes)).reduce((value, next) => value * 256 + next, 0);
    return input.readExactly(length);
  };

  const type = await byte();
  switch (type) {
    case 0: {
      const view = await fields(13);
      return {
        type: "key",
        action: view.getUint8(0),
        keyCode: view.getInt32(1),
        metaState: view.getInt32(9),
      };
    }
    case 1:
      return { type: "text", text: toText(await sized(4)) };
    case 2: {
      const view = await fields(31);
      return {
        type: "touch",
        action: view.getUint8(0),
        pointerId: view.getBigInt64(1),
        position: positionAt(view, 9),
      };
    }
    case 3: {
      const view = await fields(20);
      const scrollX = notches(view.getInt16(12));
      const scrollY = notches(view.getInt16(14));
      return { type: "scroll", position: positionAt(view, 0), scrollX, scrollY };
    }
    case 4:
      return { type: "backOrScreenOn", action: await byte() };
    case 5:
    case 6:
    case 7:
      return { type: "notSimulated", name: "The notification panel" };
    case 8:
      return { type: "getClipboard", copyKey: await byte() };
    case 9: {
      const sequence = await input.readExactly(8);
      return { type: "setClipboard", sequence, paste: (await byte()) !== 0, text: toText(await sized(4)) };
    }
    case 10:
      await byte();
      return { type: "notSimulated", name: "Display power" };
    case 11:
      return { type: "notSimulated", name: "Rotation" };
    case 12:
    case 13:
    case 14:
      // Create has three ids, a name and a descriptor; input has one id and a report; destroy has one id.
      await fields(type === 12 ? 6 : 2);
      if (type === 12) await sized(1);
      if (type !== 14) await sized(2);
      return { type: "notSimulated", name: "UHID" };
    case 15:
      return { type: "notSimulated", name: "The physical keyboard's settings page" };
    case 16:
      return { type: "startApp", name: toText(await sized(1)) };
    case 17:
      return { type: "resetVideo" };
    default:
      throw new JavaException(
        "com.genymobile.scrcpy.control.ControlProtocolException",
        `Unknown event type: ${type}`,
      );
  }
}

function positionAt(view: DataView, offset: number): Position {
  return {
    x: view.getInt32(offset),
    y: view.getInt32(offset + 4),
    width: view.getUint16(offset + 8),
    height: view.getUint16(offset + 10),
  };
}

/** A scroll amount is a fixed-point number from -16 to 16. */
function notches(value: number): number {
  return value === 0x7fff ? 16 : (value / 0x8000) * 16;
}
