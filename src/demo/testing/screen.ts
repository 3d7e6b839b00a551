import { vi } from "vitest";
import { locate } from "../control.ts";
import type { Profile } from "../profile.ts";
import { newPhone } from "./test-phone.ts";

/** All that the layout asks of a canvas. Every character is half as wide as it is tall. */
class Ruler {
  font = "";

  getContext() {
    return this;
  }

  measureText(text: string) {
    return { width: (text.length * Number(/([\d.]+)px/.exec(this.font)?.[1])) / 2 };
  }
}

/** A phone whose screens are laid out, so that it takes real touches and can be dumped. It paints nothing. */
export function newScreen(profile: Partial<Profile> = {}) {
  vi.stubGlobal("OffscreenCanvas", Ruler);
  const made = newPhone(profile);
  const find = (label: string) => {
    const found = locate(made.phone, label);
    if (!found) throw new Error(`"${label}" is not on the screen.`);
    return found;
  };
  return {
    ...made,
    find,
    touch: (label: string) => made.sh(`input tap ${find(label).x} ${find(label).y}`),
    /** A drag from the label's middle, by so many pixels. */
    drag: (label: string, across: number, down = 0) => {
      const { x, y } = find(label);
      return made.sh(`input swipe ${x} ${y} ${x + across} ${y + down} 1`);
    },
    dump: () => made.out("rm -f /sdcard/d.xml; uiautomator dump /sdcard/d.xml >/dev/null; cat /sdcard/d.xml"),
  };
}
