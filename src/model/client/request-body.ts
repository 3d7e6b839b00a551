import type { Endpoint } from "../../core/records/profile.ts";
import { requestDefaults, tokenLimitFields, type BodyFields } from "../../core/request-defaults.ts";
import type { Prompt } from "../protocols/protocol.ts";
import { protocols } from "../protocols/protocols.ts";
import type { ReportedError } from "./reported-error.ts";

type Field = [name: string, value: unknown];

/** The optional fields that each model's server refused, so that later steps upload the screenshot once. */
const refusedByServer = new Map<string, ReadonlySet<string>>();

/** Stands among the refused fields for the screenshots of earlier turns. */
const earlierImages = "earlier images";

const blamesImages = /image|图片/i;

/** Without sampling, a model that is asked again tends to repeat its mistake. */
const retryTemperature = 0.2;

/** The other words in which a server complains of a field. */
const otherNames: [field: RegExp, words: RegExp][] = [
  [/think|reasoning|chat_template/, /think|reasoning|思考/i],
  [/^prompt_cache/, /prompt_cache/],
  [/^max_/, /max_\w*tokens|max tokens/i],
];

/** The body of one request: the protocol's fields, the model's defaults over those, and the extra body over all. */
export class RequestBody {
  readonly #endpoint: Endpoint;
  readonly #prompt: Prompt;
  readonly #defaults: Field[];
  readonly #refused: Set<string>;

  constructor(endpoint: Endpoint, prompt: Prompt) {
    this.#endpoint = endpoint;
    this.#prompt = prompt;
    this.#defaults = Object.entries(requestDefaults(endpoint));
    this.#refused = new Set(refusedByServer.get(serverOf(endpoint)));
  }

  /** The prompt as it is sent. */
  get prompt(): Prompt {
    const { earlier } = this.#prompt;
    if (!earlier || !this.#refused.has(earlierImages)) return this.#prompt;
    return { ...this.#prompt, earlier: earlier.map(({ role, text }) => ({ role, text })) };
  }

  get fields(): BodyFields {
    const { protocol, model, extraBody } = this.#endpoint;
    const optional = this.#optionalFields();
    if (this.#prompt.isRetry && typeof optional.temperature === "number")
      optional.temperature = retryTemperature;
    const added = { ...optional, ...extraBody };
    const own = protocols[protocol].body(model, this.prompt, Boolean(added.prompt_cache_options));
    return Object.fromEntries(Object.entries({ ...own, ...added }).filter(([, value]) => value !== null));
  }

  /** Leaves out the optional field or the earlier screenshots, whichever the server objects to. False if neither. */
  dropRefused(error: ReportedError): boolean {
    // Ollama reports a second picture as a 500, so the words count here and not the status.
    if (blamesImages.test(String(error.params.detail)) && this.#dropEarlierImages()) return true;
    const sent = Object.entries(this.#optionalFields());
    const dropped = error.complaint ? blamedFields(error, sent, this.#accepted(this.#defaults)) : [];
    for (const field of dropped) this.#refused.add(JSON.stringify(field));
    if (dropped.length > 0) return true;
    // The pictures may be what overfills the context, the memory or the limit on a request's size.
    return (
      ["model.context", "model.noMemory", "model.failed"].includes(error.key) && this.#dropEarlierImages()
    );
  }

  /** Call it when the server has answered, since only that shows that the dropped fields were the cause. */
  rememberRefused(): void {
    if (this.#refused.size > 0) refusedByServer.set(serverOf(this.#endpoint), this.#refused);
  }

  #dropEarlierImages(): boolean {
    if (!this.prompt.earlier?.some(({ imageUrl }) => imageUrl)) return false;
    this.#refused.add(earlierImages);
    return true;
  }

  #optionalFields(): BodyFields {
    const { protocol, extraBody = {} } = this.#endpoint;
    const isStream = !("stream" in extraBody) || Boolean(extraBody.stream);
    const ofProtocol = Object.entries(protocols[protocol].optionalFields ?? {}).filter(
      ([name]) => !(name in extraBody) && (isStream || name !== "stream_options"),
    );
    return Object.fromEntries(this.#accepted([...ofProtocol, ...this.#defaults]));
  }

  /** A refusal is of one value, so another thinking choice is still tried. */
  #accepted(fields: Field[]): Field[] {
    return fields.filter((field) => !this.#refused.has(JSON.stringify(field)));
  }
}

function blamedFields({ complaint, key }: ReportedError, sent: Field[], defaults: Field[]): Field[] {
  // vLLM refuses a token limit that does not fit into the context beside the prompt.
  if (key === "model.context") return defaults.filter(([name]) => tokenLimitFields.includes(name));
  if (key !== "model.failed") return [];
  // A complaint may go on to recommend another field, so the first that it names is meant.
  const [named] = sent
    .filter(([name]) => complaint.includes(name))
    .sort(([one], [other]) => complaint.indexOf(one) - complaint.indexOf(other));
  const field =
    named ?? sent.find(([name]) => otherNames.some(([is, words]) => is.test(name) && words.test(complaint)));
  // Some servers only say that a parameter is wrong.
  return field ? [field] : defaults;
}

function serverOf({ protocol, baseUrl, model }: Endpoint): string {
  return `${protocol} ${baseUrl} ${model}`;
}
