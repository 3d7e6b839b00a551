import type { Streams } from "./process.ts";

const prompt = "demo:/ $ ";
const endOfInput = "\x04";
const erase = "\x7f";

/** Reads the lines of stdin. At a terminal it also prompts, echoes and erases. */
export async function* readLines({ stdin, stdout }: Streams, interactive: boolean): AsyncGenerator<string> {
  const show = (text: string): Promise<void> => stdout.write(interactive ? text : "");
  const decoder = new TextDecoder();
  let typed: string[] = [];
  await show(prompt);
  for await (const chunk of stdin) {
    for (const character of decoder.decode(chunk, { stream: true })) {
      if (character === "\n" || (interactive && character === "\r")) {
        await show("\n");
        yield typed.join("");
        typed = [];
        await show(prompt);
      } else if (interactive && character === endOfInput) {
        return;
      } else if (interactive && character === erase) {
        if (typed.pop()) await show("\b \b");
      } else {
        typed.push(character);
        await show(character);
      }
    }
  }
  yield typed.join("");
}
