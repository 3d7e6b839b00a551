import type { Bytes } from "../io/bytes.ts";

const parameterSetTypes = [7, 8];

/**
 * WebCodecs puts the SPS and PPS in front of every key frame, whereas Android's encoder gives them
 * once, as a packet of their own. Returns those parameter sets and the picture that follows them.
 */
export function splitParameterSets(data: Bytes): [parameterSets: Bytes, picture: Bytes] {
  for (let at = 0; at + 3 < data.length; at++) {
    if (data[at] !== 0 || data[at + 1] !== 0 || data[at + 2] !== 1) continue;
    if (parameterSetTypes.includes((data[at + 3] ?? 0) & 0x1f)) continue;
    const start = data[at - 1] === 0 ? at - 1 : at;
    return [data.subarray(0, start), data.subarray(start)];
  }
  return [data, data.subarray(data.length)];
}
