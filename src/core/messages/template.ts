export type Params = Readonly<Record<string, string | number>>;

export type Placeholders<Text extends string> = Text extends `${string}{${infer Name}}${infer Rest}`
  ? Name | Placeholders<Rest>
  : never;

/** The arguments that a template needs: none, or one record with a value for each `{name}`. */
export type ParamsOf<Text extends string> = [Placeholders<Text>] extends [never]
  ? []
  : [Record<Placeholders<Text>, string | number>];

/** Fills in one pass, so braces inside a value stay text. */
export function fill(template: string, params: Params = {}): string {
  return template.replace(/\{(\w+)\}/g, (placeholder, name: string) => String(params[name] ?? placeholder));
}

export function shorten(text: string, maxLength: number): string {
  return text.length <= maxLength ? text : `${text.slice(0, maxLength - 1).toWellFormed()}…`;
}
