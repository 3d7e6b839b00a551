import { existsSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { parseArgs } from "node:util";
import { axisOrders, coordinateNames, dialectNames, protocolNames } from "../../src/core/endpoint-options.ts";
import { maxSeed } from "../../src/core/eval.ts";
import type { CommandArguments } from "../../src/engine/api.ts";
import { drawTasks } from "../../src/eval/suite.ts";

export const usage = `Usage: npm run eval -- --base-url URL --model NAME [options]

Scores a model on the demo phone. The key is read from the environment variable TAPLINE_API_KEY.
  --protocol     ${protocolNames.join(", ")} (default chat)
  --dialect      ${dialectNames.join(", ")} (default json)
  --coordinates  ${coordinateNames.join(", ")} (default normalized)
  --axis-order   ${axisOrders.join(", ")} (default xy)
  --seed N       draws the same tasks again (default random)
  --only A,B     runs only the tasks with these ids or kinds
  --json FILE    also writes the report there
  --list         prints the tasks, and runs none
  --help         prints this`;

export type Options =
  | { wants: "help" }
  | { wants: "list"; seed: number; only: string[] | undefined }
  | { wants: "run"; request: CommandArguments<"start_eval">; jsonFile: string | undefined };

/** Throws before anything is built or paid for. */
export function readOptions(args: string[], env: NodeJS.ProcessEnv): Options {
  const text = { type: "string" } as const;
  const { values } = parseArgs({
    args,
    options: {
      ...{
        "base-url": text,
        model: text,
        protocol: text,
        dialect: text,
        coordinates: text,
        "axis-order": text,
      },
      ...{ seed: text, only: text, json: text, list: { type: "boolean" }, help: { type: "boolean" } },
    },
  });
  if (values.help) return { wants: "help" };
  const seed = readSeed(values.seed);
  const only = values.only?.split(",").map((name) => name.trim());
  drawTasks(0, only);
  if (values.list) return { wants: "list", seed: seed ?? 0, only };

  const { "base-url": baseUrl, model: name } = values;
  if (!baseUrl || !name?.trim()) throw new Error("--base-url and --model are both needed.");
  // The address is not repeated, since some hold a key.
  if (!/^https?:\/\//i.test(baseUrl) || !URL.canParse(baseUrl))
    throw new Error("--base-url must be an http or https address, such as http://localhost:11434/v1.");
  const model = {
    baseUrl,
    model: name,
    apiKey: env.TAPLINE_API_KEY,
    protocol: oneOf("--protocol", values.protocol, protocolNames),
    dialect: oneOf("--dialect", values.dialect, dialectNames),
    coordinates: oneOf("--coordinates", values.coordinates, coordinateNames),
    axisOrder: oneOf("--axis-order", values["axis-order"], axisOrders),
  };
  // npm runs a script in the package's folder, and says where it was typed.
  const jsonFile =
    values.json === undefined ? undefined : fileToWrite(resolve(env.INIT_CWD ?? "", values.json));
  return { wants: "run", request: { model, seed, only }, jsonFile };
}

function readSeed(text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text) && Number(text) <= maxSeed) return Number(text);
  throw new Error(`--seed must be a whole number from 0 to ${maxSeed}, not "${text}".`);
}

function oneOf<Name extends string>(
  option: string,
  text: string | undefined,
  names: readonly Name[],
): Name | undefined {
  const name = names.find((each) => each === text);
  if (name === text) return name;
  throw new Error(`${option} must be one of ${names.join(", ")}, not "${text ?? ""}".`);
}

function fileToWrite(path: string): string {
  const isFolder = (place: string): boolean => existsSync(place) && statSync(place).isDirectory();
  if (isFolder(dirname(path)) && !isFolder(path)) return path;
  throw new Error(`--json must name a file in a folder that exists, not ${path}.`);
}
