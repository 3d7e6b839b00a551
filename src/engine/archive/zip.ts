import { strFromU8, strToU8, unzipSync, zipSync, type Zippable } from "fflate";
import * as v from "valibot";
import { maxArchiveBytes, type ArchiveKind, type Contents } from "../../core/archive.ts";
import { describeError, Fault } from "../../core/errors.ts";
import { fault } from "../../core/faults.ts";
import { validate } from "../../core/schema.ts";
import { shorten } from "../../core/template.ts";
import { count, id, text, texts, time, type Reader } from "./record-parts.ts";
import { marks, session, step } from "./session-records.ts";
import { batch, batchRow, flow, learnedLink, link, preferences, profile } from "./template-records.ts";

/** Raise it whenever a record gains something that an older version would misread. */
export const formatVersion = 1;
/** A plain ZIP counts its files in 16 bits. */
const maxPictures = 65_000;
const manifestName = "tapline.json";
const recordsName = "records.json";

const manifestSchema = v.object({ kind: v.picklist(["session", "backup"]), createdAt: time, sha256: texts });

/** A list in which no two records have the same key, as in the store that they go into. */
function keyed<Item>(item: Reader<Item>, ...key: (keyof NoInfer<Item>)[]): Reader<Item[]> {
  const keyOf = (each: Item): string => JSON.stringify(key.map((field) => each[field]));
  return v.pipe(
    v.array(item),
    v.check((items) => new Set(items.map(keyOf)).size === items.length, "must list each record once"),
  );
}

const recordsSchema = v.object({
  sessions: keyed(session, "sessionId"),
  steps: keyed(step, "sessionId", "index"),
  marks: keyed(marks, "sessionId", "index"),
  screenshots: keyed(v.object({ observationId: id, sessionId: id, file: text }), "observationId"),
  flows: keyed(flow, "flowId"),
  links: keyed(link, "id"),
  learnedLinks: keyed(learnedLink, "id"),
  batches: keyed(batch, "batchId"),
  batchRows: keyed(batchRow, "batchId", "index"),
  profiles: keyed(profile, "name"),
  preferences,
});

export interface Archive {
  kind: ArchiveKind;
  createdAt: number;
  contents: Contents;
}

type Bytes = Uint8Array<ArrayBuffer>;

const tooLarge = (key: "archive.tooLarge" | "archive.tooMuch"): Fault =>
  fault(key, { megabytes: maxArchiveBytes / 1e6 });
const damaged = (detail: string): Fault => fault("archive.damaged", { detail: shorten(detail, 300) });

/** Refuses to write what `unpack` would refuse to read. */
export async function pack({ kind, createdAt, contents }: Archive): Promise<Blob> {
  const named = contents.screenshots.map((each, index) => ({
    ...each,
    file: `screenshots/${index + 1}.jpg`,
  }));
  const records = strToU8(
    JSON.stringify({ ...contents, screenshots: named.map(({ image, ...rest }) => rest) }, withBytesAsText),
  );
  // Each file also costs its headers and its line in the manifest.
  if (named.reduce((sum, { image }) => sum + image.size + 300, records.length + 1000) > maxArchiveBytes)
    throw tooLarge("archive.tooMuch");
  if (named.length > maxPictures) throw tooLarge("archive.tooMuch");
  validate(recordsSchema, parseJson(recordsName, records), (detail) =>
    fault("archive.unwritable", { detail: shorten(detail, 300) }),
  );
  const files: Zippable = { [recordsName]: records };
  const sha256 = { [recordsName]: await digestOf(records) } as Record<string, string>;
  for (const { file, image } of named) {
    const jpeg = new Uint8Array(await image.arrayBuffer());
    [files[file], sha256[file]] = [[jpeg, { level: 0 }], await digestOf(jpeg)];
  }
  const manifest = strToU8(
    JSON.stringify({ format: "tapline", version: formatVersion, kind, createdAt, sha256 }, null, 2),
  );
  return new Blob([zipSync({ [manifestName]: manifest, ...files })], { type: "application/zip" });
}

/** Gives all of the file, checked, or throws. */
export async function unpack(file: Blob): Promise<Archive> {
  if (file.size > maxArchiveBytes) throw tooLarge("archive.tooLarge");
  const entries = unzip(new Uint8Array(await file.arrayBuffer()));
  // Unpacked and zipped again, everything lies in a folder.
  const manifestPath = [...entries.keys()].find((path) => path.split("/").at(-1) === manifestName);
  const found = manifestPath === undefined ? undefined : parseJson(manifestName, entries.get(manifestPath));
  const header = v.safeParse(v.object({ format: v.literal("tapline"), version: count }), found);
  if (manifestPath === undefined || !header.success) throw fault("archive.foreign");
  if (header.output.version > formatVersion) throw fault("archive.newer");
  const { kind, createdAt, sha256 } = validate(manifestSchema, found, damaged);

  // fflate does not check a ZIP's own checksums.
  const intact = async (name: string): Promise<Bytes> => {
    const bytes = entries.get(manifestPath.slice(0, -manifestName.length) + name);
    if (!bytes || (await digestOf(bytes)) !== sha256[name])
      throw damaged(`${name} is missing or was changed`);
    return bytes;
  };
  const records = validate(recordsSchema, parseJson(recordsName, await intact(recordsName)), damaged);
  if (new Set(records.screenshots.map(({ file: name }) => name)).size < records.screenshots.length)
    throw damaged("a picture is listed twice");
  const screenshots = [];
  for (const { file: name, ...ids } of records.screenshots)
    screenshots.push({ ...ids, image: new Blob([await intact(name)], { type: "image/jpeg" }) });
  return { kind, createdAt, contents: { ...records, screenshots } };
}

function unzip(zip: Uint8Array): Map<string, Bytes> {
  if (strFromU8(zip.subarray(0, 2), true) !== "PK") throw fault("archive.foreign");
  let total = 0;
  try {
    // An entry is inflated into a buffer of its declared size, so a lie about that gains nothing.
    const entries = unzipSync(zip, {
      filter({ size, originalSize }) {
        total += Math.max(size, originalSize);
        if (total > maxArchiveBytes) throw tooLarge("archive.tooLarge");
        return true;
      },
    });
    return new Map(Object.entries(entries as Record<string, Bytes>));
  } catch (error) {
    throw error instanceof Fault ? error : damaged(describeError(error));
  }
}

function parseJson(name: string, bytes: Uint8Array | undefined): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(bytes), withTextAsBytes);
  } catch {
    throw damaged(`${name} cannot be read`);
  }
}

const byteFields = ["luma", "glance"];

function withBytesAsText(_: string, value: unknown): unknown {
  return value instanceof Uint8Array ? { base64: btoa(strFromU8(value, true)) } : value;
}

function withTextAsBytes(field: string, value: unknown): unknown {
  const isBytes = byteFields.includes(field) && v.is(v.strictObject({ base64: text }), value);
  return isBytes ? strToU8(atob(value.base64), true) : value;
}

async function digestOf(bytes: Bytes): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
