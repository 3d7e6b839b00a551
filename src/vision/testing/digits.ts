import { arc, type Drawing, type Path } from "./drawing.ts";

const line = (...at: number[]): Path => at.flatMap((x, i) => (i % 2 ? [] : [[x, at[i + 1]!] as const]));

/** Centre lines in dp at 14 sp, with the proportions of Roboto: 6.5 wide and 10 tall, outside. */
const digits: Path[] = [
  [...arc(3.2, 3.2, 2.6, 2.6, 180, 360), ...arc(3.2, 6.8, 2.6, 2.6, 0, 180), ...line(0.6, 3.2)],
  line(0.8, 1.8, 3.6, 0.6, 3.6, 9.4),
  [...arc(3.1, 3, 2.5, 2.4, 180, 390), ...line(0.7, 9.4, 6.1, 9.4)],
  [...arc(3.1, 2.7, 2.4, 2.1, 180, 450), ...arc(3.1, 7.1, 2.5, 2.3, 270, 540)],
  line(4.7, 9.4, 4.7, 0.6, 0.4, 7.1, 6.4, 7.1),
  [...line(5.8, 0.6, 1.4, 0.6), ...arc(3.3, 6.6, 2.5, 2.8, 215, 530)],
  [...arc(4.6, 5.4, 3.9, 4.8, 270, 180), ...arc(3.3, 6.6, 2.6, 2.8, 180, 540)],
  line(0.3, 0.6, 5.9, 0.6, 1.9, 9.4),
  [...arc(3.2, 2.7, 2.3, 2.1, 90, 450), ...arc(3.2, 7.1, 2.6, 2.3, 270, 630)],
  [...arc(1.8, 4.6, 3.9, 4.8, 90, 0), ...arc(3.1, 3.4, 2.6, 2.8, 0, 360)],
];

export function drawDigits(drawing: Drawing, text: string, left: number, top: number, grey = 30, sp = 14) {
  const scale = sp / 14;
  Array.from(text, Number).forEach((digit, place) => {
    const path = digits[digit]!.map(([x, y]) => [left + (x + place * 7.9) * scale, top + y * scale] as const);
    drawing.stroke(path, 1.2 * scale, grey);
  });
  return drawing;
}
