import type { Profile } from "../../src/demo/profile.ts";

/** The phone of every benchmark. Its delays are assumptions drawn from public reports, not measurements. */
export const typicalPhone = {
  width: 1080,
  height: 2400,
  commandDelaysMs: { screencap: 600, uiautomator: 2200, dumpsys: 80, input: 100 },
  treeReader: "works",
  treeReaderStartMs: 1000,
  treeReadMs: 50,
  videoLatencyMs: 50,
  transitionMs: 300,
} satisfies Partial<Profile>;

/** One way for the phone to give its tree. */
export interface Column {
  name: "50" | "900" | "dump";
  /** It ends the names of this column's figures. */
  suffix: "" | "At900" | "OnDump";
  phone: Partial<Profile>;
  treeMs: number;
}

export const at50: Column = { name: "50", suffix: "", phone: typicalPhone, treeMs: typicalPhone.treeReadMs };

export const at900: Column = {
  name: "900",
  suffix: "At900",
  phone: { ...typicalPhone, treeReadMs: 900 },
  treeMs: 900,
};

export const onDump: Column = {
  name: "dump",
  suffix: "OnDump",
  phone: { ...typicalPhone, treeReader: "fatal" },
  treeMs: typicalPhone.commandDelaysMs.uiautomator,
};

export const columns = [at50, at900, onDump];

export function withSuffix({ suffix }: Column, figures: Record<string, number>): Record<string, number> {
  return Object.fromEntries(Object.entries(figures).map(([name, figure]) => [name + suffix, figure]));
}
