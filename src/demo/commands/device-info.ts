import { androidRelease, densityInUse, type Profile } from "../profile.ts";
import { type Command, print } from "../shell/process.ts";
import type { Phone } from "../system/phone.ts";

const settingsTables = ["global", "secure", "system"];
const factoryLocale = "en-US";

export function getprop(phone: Phone): Command {
  return ({ args: [name, fallback = ""], stdout }) => {
    const profile = phone.profile.current;
    const properties = new Map<string, string>([
      ...localeProperties(profile),
      [
        "ro.build.fingerprint",
        `tapline/demo/demo:${androidRelease(profile)}/DEMO.${profile.apiLevel}/1:user/release-keys`,
      ],
      ["ro.build.type", "user"],
      ["ro.build.version.release", androidRelease(profile)],
      ["ro.build.version.sdk", String(profile.apiLevel)],
      ["ro.product.brand", "tapline"],
      ["ro.product.cpu.abi", "arm64-v8a"],
      ["ro.product.device", "demo"],
      ["ro.product.manufacturer", profile.ctrlATypesA ? "HUAWEI" : "Tapline"],
      ["ro.product.model", profile.model],
      ["ro.product.name", "demo"],
      ["ro.serialno", phone.serial],
      ["ro.sf.lcd_density", String(profile.density)],
      ["sys.boot_completed", "1"],
    ]);
    const all = Array.from(properties, ([key, value]) => `[${key}]: [${value}]`);
    return print(stdout, name === undefined ? all : (properties.get(name) ?? fallback));
  };
}

/** The factory locale never changes. The user's locale is absent until the user chooses another one. */
function localeProperties({ locale, apiLevel }: Profile): [name: string, value: string][] {
  const chosen = locale !== factoryLocale;
  const parts = (tag: string, language: string, region: string): [string, string][] => [
    [language, tag.split("-")[0] ?? ""],
    [region, /-([A-Z]{2})\b/.exec(tag)?.[1] ?? ""],
  ];
  // Android 6 joined each pair into one tag.
  if (apiLevel < 23) {
    return [
      ...(chosen ? parts(locale, "persist.sys.language", "persist.sys.country") : []),
      ...parts(factoryLocale, "ro.product.locale.language", "ro.product.locale.region"),
    ];
  }
  const factory: [string, string] = ["ro.product.locale", factoryLocale];
  return chosen ? [["persist.sys.locale", locale], factory] : [factory];
}

export function wm(phone: Phone): Command {
  return ({ args, stdout, stderr }) => {
    const { width, height, density, sizeOverride } = phone.profile.current;
    const request = args.join(" ");
    if (request === "size") {
      const override = sizeOverride ? [`Override size: ${sizeOverride.width}x${sizeOverride.height}`] : [];
      return print(stdout, [`Physical size: ${width}x${height}`, ...override]);
    }
    if (request === "density") {
      const inUse = densityInUse(phone.profile.current);
      return print(stdout, [
        `Physical density: ${density}`,
        ...(inUse === density ? [] : [`Override density: ${inUse}`]),
      ]);
    }
    return print(stderr, `Unknown command: ${request}`, 255);
  };
}

export function settings(phone: Phone): Command {
  return ({ args: [verb = "", table = "", name, value], stdout, stderr }) => {
    if (!["get", "put", "delete"].includes(verb)) return print(stderr, `Invalid command: ${verb}`, 255);
    if (!settingsTables.includes(table)) return print(stderr, `Invalid namespace '${table}'`, 255);
    if (name === undefined) return print(stderr, "Bad arguments", 255);
    if (verb === "get") return print(stdout, phone.settings.get(`${table}/${name}`) ?? "null");
    if (verb === "delete")
      return print(stdout, `Deleted ${Number(phone.settings.delete(`${table}/${name}`))} rows`);
    if (value === undefined) return print(stderr, "Bad arguments", 255);
    phone.settings.put(`${table}/${name}`, value);
    return Promise.resolve(0);
  };
}
