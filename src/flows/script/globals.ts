/**
 * This code runs inside QuickJS. It gives a script Maestro's globals, and reaches Tapline only through `ask`, which
 * takes and gives JSON. Nothing that it reports is trusted.
 */
export const defineGlobals = String.raw`(function (ask, evaluate) {
  const { parse, stringify } = JSON;
  const { defineProperty, getOwnPropertyNames } = Object;
  const output = {};

  function stringsOf(value, seen = new Set()) {
    if (typeof value === "string") return [value];
    if (typeof value !== "object" || value === null || seen.has(value)) return [];
    seen.add(value);
    return Object.values(value).flatMap((inner) => stringsOf(inner, seen));
  }

  function call(...request) {
    const reply = parse(ask(stringify(request)));
    if (typeof reply.error === "string") throw new Error(reply.error);
    if (reply.wantsOutput !== true) return reply.value;
    ask(stringify(["output", stringsOf(output)]));
    return call(...request);
  }

  function textOf(value) {
    if (typeof value !== "object" || value === null || value instanceof Error || value instanceof Date)
      return String(value);
    try {
      return stringify(value);
    } catch {
      return String(value);
    }
  }

  // A script that runs again must see the same times as before.
  Date.now = () => call("now");
  const WatchedDate = new Proxy(Date, {
    apply: (target) => String(new target(call("now"))),
    construct: (target, args, made) => Reflect.construct(target, args.length > 0 ? args : [call("now")], made),
  });
  Date.prototype.constructor = WatchedDate;

  // QuickJS would ignore the locale, and so give another text than the script asked for.
  for (const { prototype } of [Date, Number])
    for (const name of getOwnPropertyNames(prototype).filter((each) => each.startsWith("toLocale"))) {
      const plain = prototype[name];
      prototype[name] = function (locale, options) {
        if (locale ?? options) throw new Error(name + " has no locales or options here");
        return plain.call(this);
      };
    }

  const anyMethod = (method) => new Proxy({}, { get: (_, name) => (typeof name === "string" ? method(name) : undefined) });
  const request = (method) => (url, options) =>
    call("http", method ?? options?.method ?? "GET", String(url), options ?? {});
  const log = (...values) => void call("log", values.map(textOf).join(" "));
  const percent = (fraction) => Math.ceil(fraction * 100) + "%";

  const globals = {
    output,
    Date: WatchedDate,
    maestro: {
      platform: "android",
      get copiedText() {
        return call("value", "maestro.copiedText");
      },
      // Maestro allows this, and still pastes what was copied.
      set copiedText(_) {},
    },
    console: { log, info: log, warn: log, error: log, debug: log },
    json: (text) => parse(text),
    relativePoint: (x, y) => percent(x) + "," + percent(y),
    http: {
      get: request("GET"),
      post: request("POST"),
      put: request("PUT"),
      delete: request("DELETE"),
      request: request(),
    },
    faker: anyMethod(
      (provider) =>
        (...args) =>
          provider === "expression" || args.length > 0
            ? call("faker", provider, ...args)
            : anyMethod(
                (name) =>
                  (...values) =>
                    call("faker", provider + "." + name, ...values),
              ),
    ),
  };
  for (const [name, value] of Object.entries(globals))
    defineProperty(globalThis, name, { value, writable: false, configurable: false });

  // Any other name is a value of the flow, or else undefined.
  const values = new Proxy(Object.prototype, {
    has: () => true,
    get: (target, name) => (typeof name === "symbol" || name in target ? target[name] : call("value", name)),
  });
  Object.setPrototypeOf(globalThis, values);

  defineProperty(globalThis, "__run", {
    value(code, wantsValue) {
      try {
        const value = evaluate(code);
        return stringify({ text: wantsValue ? textOf(value) : "" });
      } catch (error) {
        const line = /<input>:(\d+)/.exec(error?.stack)?.[1];
        return stringify({ text: textOf(error), failedAt: Number(line ?? 0) });
      }
    },
  });
  defineProperty(globalThis, "__forget", {
    value() {
      for (const name of getOwnPropertyNames(globalThis)) if (!lasting.has(name)) delete globalThis[name];
    },
  });
  const lasting = new Set(getOwnPropertyNames(globalThis));
})`;
