/** A template that the person added. */
export interface OwnLink {
  id: string;
}

/** The shape of a link that was opened. */
export interface LearnedLink {
  id: string;
}
