export interface Member {
  name: string;
  points: number;
}

/** This is how the list of members fetches its rows. */
export interface Paging {
  batchSize: number;
  /** Each gives the time of one fetch. The last holds for all later ones. */
  delaysMs: number[];
  /** This shows below the rows while there are more. A drawn spinner is a plain view in the tree. */
  footer: "spinner" | "drawnSpinner" | "text" | "skeleton" | "none";
}

/** This is a saved form. */
export interface Application {
  firstName: string;
  lastName: string;
  email: string;
  backupEmail: string;
  phone: string;
  city: string;
  newsletter: boolean;
}
