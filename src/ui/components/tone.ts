/** The colours of a state. The style sheets read it from `data-tone`. */
export type Tone = "active" | "good" | "warning" | "bad" | "neutral";
