/** The person's own templates and the learned ones. */
export interface LinkBook {
  ids(): Promise<string[]>;
}
