import { createError } from "../../core/messages/errors.ts";
import type { Endpoint } from "../../core/records/profile.ts";
import { oneLine } from "../../core/messages/template.ts";
import { redact } from "./redact.ts";
import { askedDelayMs } from "./retry-after.ts";
import type { ServerError } from "./server-error.ts";
import { ReportedError } from "./reported-error.ts";

type CauseKey = `model.${
  | ("region" | "noBrowsers" | "key" | "noAccess")
  | ("noCredit" | "creditOrLimit" | "spendingLimit" | "notInPlan" | "dailyQuota" | "rateLimit")
  | (
      | "refusedBecause"
      | "context"
      | "noImages"
      | "noParts"
      | "notFound"
      | "noMemory"
      | "failed"
      | "overloaded"
    )}`;

interface Cause {
  key: CauseKey;
  statuses?: number[];
  signs?: RegExp[];
}

/**
 * The first that fits wins. A status alone misleads: no credit also comes as 400, 403 or 429, a wrong key
 * as 400, a wrong path as 200, and a model without vision as 404 or 500.
 */
const causes: Cause[] = [
  {
    key: "model.region",
    signs: [
      /unsupported_country|(country|region|territory|location)( is)? not supported/i,
      /not (available|supported|allowed) (in|from) (your|this|unsupported) (countr|region|location)/i,
    ],
  },
  { key: "model.noBrowsers", signs: [/CORS requests are not allowed/i] },
  { key: "model.creditOrLimit", signs: [/more credits, or fewer max_tokens/i] },
  {
    key: "model.spendingLimit",
    signs: [
      /key limit exceeded|specified (\w+ )?API usage limit|spend(ing)?[ _](limit|cap)|budget (has been )?exceeded/i,
    ],
  },
  // Gemini reports a model that the plan lacks as a quota of nothing.
  { key: "model.notInPlan", signs: [/\blimit: 0(?![\d.]\d)\b/] },
  {
    key: "model.noCredit",
    statuses: [402],
    signs: [
      /insufficient[ _](\w+[ _])?(quota|balance|credit|funds)|(balance|credit) is (too low|insufficient)/i,
      /billing_(error|hard_limit|not_active)|arrearage|out of credit|余额不足|欠费/i,
      // Gemini uses the same words for its limit per minute.
      /^(?!.*(RESOURCE_EXHAUSTED|retry)).*exceeded your current quota/is,
    ],
  },
  { key: "model.key", statuses: [401], signs: [/valid.api.key|API key not valid|authentication_error/i] },
  { key: "model.dailyQuota", signs: [/per[ _-]?day|daily (quota|limit)/i] },
  { key: "model.rateLimit", statuses: [429], signs: [/rate[ _-]?limit|RESOURCE_EXHAUSTED/i] },
  {
    key: "model.refusedBecause",
    signs: [/content[ _](filter|policy|management)|data_?inspection_?failed|was flagged|敏感内容/i],
  },
  {
    key: "model.context",
    signs: [
      /context[ _](length|size|window)|maximum model length|(prompt|input) is too long/i,
      /input token count.{0,40}exceeds|range of input length/i,
    ],
  },
  {
    key: "model.noImages",
    signs: [
      /\b(images?|image_url|input_image|vision|multi-?modal)\b[^."]{0,40}(not |un|only )(supported|enabled)/i,
      /(not support|n't support|unsupported|that support|not an?|unknown variant)\b[^."]{0,20}\b(image|vision|multi-?modal)/i,
      /required for image input|at most 0 image|mmproj/i,
    ],
  },
  {
    // The server's parser wants a message's content as one string, which cannot hold a picture.
    key: "model.noParts",
    signs: [
      /untagged enum \w*Content|invalid type: sequence, expected a string/i,
      /\bcontent\b.{0,40}(must|should) be a (valid )?string/i,
    ],
  },
  {
    key: "model.noAccess",
    signs: [/(not|n't) have access to (the )?model|must be verified to use|matching your data policy/i],
  },
  {
    key: "model.noMemory",
    signs: [
      /requires more (system|gpu) memory|out of memory|insufficient system resources|unable to allocate/i,
    ],
  },
  { key: "model.key", statuses: [403] },
  { key: "model.notFound", statuses: [404, 405], signs: [/Unexpected endpoint|model_not_found/] },
  // llama.cpp answers 500 to a request that it will never accept.
  { key: "model.failed", statuses: [400, 413, 422, 501, 505], signs: [/json\.exception/] },
  {
    key: "model.overloaded",
    statuses: [408],
    signs: [/overloaded|unavailable|server_error|"api_error"|timeout_error/i],
  },
];

/** Enough for any real report, and little enough to search quickly. */
const reportLength = 8000;

export function diagnose(error: ServerError, endpoint: Endpoint): ReportedError {
  const { status = 0, headers } = error;
  const report = error.report.slice(0, reportLength);
  const cause = createError(causeOf(status, report), { detail: describe(error, endpoint) });
  return new ReportedError(cause, askedDelayMs(headers, report), [400, 422].includes(status) ? report : "");
}

function causeOf(status: number, report: string): CauseKey {
  const cause = causes.find(
    ({ statuses = [], signs = [] }) => statuses.includes(status) || signs.some((sign) => sign.test(report)),
  );
  return cause?.key ?? (status >= 500 && status < 600 ? "model.overloaded" : "model.failed");
}

function describe({ message, status = 0 }: ServerError, endpoint: Endpoint): string {
  // Redacted first, or the cut could leave the start of a key.
  const said = oneLine(redact(message, endpoint), 300).replace(/\.$/, "");
  const isHttp = status >= 300 && status < 600;
  return [isHttp ? `HTTP ${status}` : "", said].filter(Boolean).join(": ") || "no reason given";
}
