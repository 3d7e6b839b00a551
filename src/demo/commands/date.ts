import { type Command, print } from "../shell/process.ts";

const defaultFormat = "+%a %b %e %H:%M:%S %Z %Y";

/** Prints the browser's time in its time zone, as the status bar does. The time cannot be set. */
export const date: Command = ({ args: [format = defaultFormat, ...rest], stdout, stderr }) => {
  if (rest.length > 0) return print(stderr, "date: Max 1 argument", 1);
  if (!format.startsWith("+")) return print(stderr, `date: bad date '${format}'`, 1);
  const values = conversions(new Date());
  return print(
    stdout,
    format.slice(1).replace(/%(.)/g, (whole, letter: string) => values[letter] ?? whole),
  );
};

function conversions(now: Date): Record<string, string> {
  const twoDigits = (value: number): string => String(value).padStart(2, "0");
  const named = (type: "weekday" | "month" | "timeZoneName", length: "long" | "short"): string =>
    new Intl.DateTimeFormat("en-US", { [type]: length }).formatToParts(now).find((part) => part.type === type)
      ?.value ?? "";
  return {
    Y: String(now.getFullYear()),
    m: twoDigits(now.getMonth() + 1),
    d: twoDigits(now.getDate()),
    e: String(now.getDate()).padStart(2),
    H: twoDigits(now.getHours()),
    M: twoDigits(now.getMinutes()),
    S: twoDigits(now.getSeconds()),
    A: named("weekday", "long"),
    a: named("weekday", "short"),
    b: named("month", "short"),
    Z: named("timeZoneName", "short"),
    "%": "%",
  };
}
