const reasoningTags = "think|thinking|thought|reasoning";
const reasoningStart = new RegExp(`<(?:${reasoningTags})>`, "i");
/** Some chat templates open the tag themselves, so the reply has only the closing one. */
const reasoningEnd = new RegExp(`</(?:${reasoningTags})>`, "i");
const wrappers = /<\/?answer>|<\|(?:begin|end)_of_box\|>|```[a-z]*\n/gi;

/**
 * A reply without the reasoning before it, or the tags and code fence that some models put around any answer.
 * Empty when the reasoning never ends, since a draft is no answer.
 */
export function bareAnswer(reply: string): string {
  const end = reasoningEnd.exec(reply);
  const answer = reply.slice(end ? end.index + end[0].length : 0);
  return reasoningStart.test(answer) ? "" : answer.replace(wrappers, " ").trim();
}
