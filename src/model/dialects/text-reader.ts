/** The text and the current position, shared by the readers of each reply syntax. */
export class TextReader {
  protected readonly text: string;
  /** Just after the value, or where reading failed. */
  position: number;

  constructor(text: string, start: number) {
    this.text = text;
    this.position = start;
  }

  /** Matches a sticky pattern at the current position, and advances past the match. */
  protected match(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.position;
    const match = pattern.exec(this.text);
    this.position += match?.[0].length ?? 0;
    return match;
  }
}
