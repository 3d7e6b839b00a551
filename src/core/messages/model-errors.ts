import type { ErrorTable } from "./error-codes.ts";

/** Errors in calling, testing and scoring a model. */
export const modelErrors = {
  "model.none": ["model_not_configured", "No model is chosen. Enter an endpoint and a model name first."],
  "model.unknownProfile": [
    "model_not_configured",
    "There is no saved model named “{name}”. Save it first, or pass the endpoint itself.",
  ],
  "model.url": [
    "invalid_arguments",
    "That URL is not a usable endpoint. Enter a base URL such as http://localhost:11434/v1, with no user name or password in it.",
  ],
  "model.keyCharacters": [
    "invalid_arguments",
    "The API key contains characters that no key has. Copy it again.",
  ],
  "model.unreachable": [
    "model_unreachable",
    "Nothing answered at {origin}. Check the URL and that the server is running.",
  ],
  "model.cors": [
    "model_unreachable",
    "{origin} answers, but does not allow calls from this page (CORS). Allow the origin {page} in the server's settings. If it is allowed, check the key: some gateways hide that error.",
  ],
  "model.key": [
    "model_unauthorized",
    "The endpoint refused the API key ({detail}). Check the key and enter it again.",
  ],
  "model.region": [
    "model_unauthorized",
    "The provider does not serve this region ({detail}). Choose a provider that does, or a local model.",
  ],
  "model.noBrowsers": [
    "model_unauthorized",
    "The provider allows this account no calls from a browser ({detail}). Use a key of another organisation, or a gateway of your own.",
  ],
  "model.noAccess": [
    "model_unauthorized",
    "The account may not use this model ({detail}). Allow it in the provider's settings, or choose another model.",
  ],
  "model.localNetwork": [
    "model_unreachable",
    "The browser has not allowed this page to reach {origin}. Allow local network access in the site's settings, beside the address bar, and try again.",
  ],
  "model.noImages": [
    "image_delivery_unavailable",
    "This model did not get the screenshot, or cannot see it ({detail}). Choose a vision model, or mark this one as text-only.",
  ],
  "model.noParts": [
    "image_delivery_unavailable",
    "The endpoint cannot read a message with a picture in it ({detail}), so this model may take no images. Choose a vision model, or mark this one as text-only.",
  ],
  "model.needsEyes": [
    "image_delivery_unavailable",
    "The target is not in the screen's element list, and this text-only model cannot see it. Give its profile a vision model to locate targets, or choose one that sees.",
  ],
  "model.noCredit": [
    "model_no_credit",
    "The account has no credit left ({detail}). Add credit at the provider, or use another key.",
  ],
  "model.creditOrLimit": [
    "model_no_credit",
    "The account's credit does not cover the longest reply that this model could give ({detail}). Add credit, or set a lower max_tokens in the profile's extra body.",
  ],
  "model.spendingLimit": [
    "model_no_credit",
    "The key or the account has reached its spending limit ({detail}). Raise the limit at the provider, or use another key.",
  ],
  "model.notInPlan": [
    "model_no_credit",
    "The account's plan does not include this model ({detail}). Choose another model, or change the plan.",
  ],
  "model.dailyQuota": [
    "model_no_credit",
    "The account has used up its quota for the day ({detail}). Raise the quota, choose another model, or go on tomorrow.",
  ],
  "model.rateLimit": [
    "model_rate_limited",
    "The provider is limiting the rate of requests ({detail}). Wait a little and try again, or raise the account's limit.",
  ],
  "model.context": [
    "model_context_too_small",
    "The request does not fit the model's context ({detail}). Raise the server's context length to 16,384 tokens or more, or choose a model with a larger one.",
  ],
  "model.overloaded": [
    "model_error",
    "The endpoint is overloaded or failing ({detail}). Wait a little and try again, or choose another model.",
  ],
  "model.noMemory": [
    "model_error",
    "The server has too little memory for this model ({detail}). Choose a smaller model, or free some memory.",
  ],
  "model.redirect": [
    "model_error",
    "{origin} redirects the request. A redirect is not followed, since it could take the key elsewhere. Enter the endpoint's final URL.",
  ],
  "model.notFound": [
    "model_error",
    "The endpoint knows no such path or model ({detail}). Check the model name, and whether the URL should end in /v1.",
  ],
  "model.failed": [
    "model_error",
    "The endpoint reported an error: {detail}. Check the model's settings and try again.",
  ],
  "model.notAnApi": [
    "model_error",
    "{origin} answered, but not as a model API. Check the URL; it often ends in /v1.",
  ],
  "model.refused": [
    "model_refused",
    "The model or its provider's content filter declined to answer. Reword the task, or choose another model.",
  ],
  "model.refusedBecause": [
    "model_refused",
    "The model or its provider's content filter declined to answer ({detail}). Reword the task, or choose another model.",
  ],
  "model.refusedPrompt": [
    "model_refused",
    "The provider took the request for an attempt to draw out the model's reasoning ({detail}). Unless the task asks for that, the cause is Tapline's prompt. Set the profile's dialect to JSON, or choose another model.",
  ],
  "model.cutOff": ["model_error", "The model's reply broke off before its end. Try again."],
  "model.stalled": [
    "model_error",
    "The endpoint sent nothing for {seconds} s. Check the server and try again.",
  ],
  "model.keptWaiting": [
    "model_error",
    "The endpoint kept the connection open for {seconds} s without adding to its answer. Try again or choose another model. If this one thinks that long, turn thinking off in the profile, or raise “Wait for a silent model” in Settings.",
  ],
  "model.looping": [
    "model_error",
    "The model repeated itself over and over, so its reply was stopped. Try again, or choose another model. If it keeps happening, raise temperature or frequency_penalty in the profile's extra body.",
  ],
  "model.endless": [
    "model_error",
    "The model was still writing after {seconds} s, so its reply was stopped. Turn thinking off in the profile, or choose a faster model. If it needs that long, raise the task's time limit in Settings.",
  ],
  "model.tooLarge": [
    "model_error",
    "The model's reply is over the limit of 2 MB. Check that the URL is a model API.",
  ],
  "model.truncated": [
    "model_reply_unusable",
    "The token limit cut the model's reply short each time. Turn thinking off in the profile, or raise the limit in its extra body: max_tokens, or max_output_tokens for Responses, or max_completion_tokens for OpenAI's Chat Completions. On a local server, raise the context length too.",
  ],
  "model.unusable": [
    "model_reply_unusable",
    "The model's reply could not be used, {attempts} times in a row: {reason} Try again, check the profile's dialect with “Test this model”, or choose another model.",
  ],
  "model.noList": [
    "model_error",
    "{origin} answered, but not with a list of models. Check the URL, or type the model's name.",
  ],

  "profile.several": ["model_not_configured", "Several models are saved. Name one: {names}."],
  "profile.keyInUrl": [
    "invalid_arguments",
    "The URL's “{parameter}” looks like a key, and the URL is stored as it is. Take it out, and enter it as the API key.",
  ],
  "profile.blindLocator": [
    "model_not_configured",
    "“{name}” is text-only, so it cannot locate targets. Choose a vision model for that.",
  ],
  "profile.nameTaken": [
    "invalid_arguments",
    "Another saved model is named “{name}”. Choose a different name.",
  ],

  "network.refused": [
    "model_not_configured",
    "{origin} is not the address of a model that you set up, so nothing was sent to it.",
  ],

  "test.missed": [
    "image_delivery_unavailable",
    "The model's points are nowhere near the targets, so it probably cannot see the picture. Choose a vision model, or mark this one as text-only.",
  ],
  "test.noPoints": [
    "image_delivery_unavailable",
    "The model pointed at none of the targets. Either it cannot see the picture, or it speaks another dialect. Check the dialect, or mark it as text-only.",
  ],
  "test.cancelled": ["cancelled", "The test was stopped."],

  "eval.running": ["device_busy", "The task suite is already running in this tab. Wait for it, or stop it."],
  "eval.unknownTask": ["invalid_arguments", "The suite has no task or kind “{name}”. It has: {known}."],
  "eval.unaided": [
    "human_required",
    "The model asked for a person, who could do no more, so the suite ended this task.",
  ],
} as const satisfies ErrorTable;
