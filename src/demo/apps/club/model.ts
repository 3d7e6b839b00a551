export interface Member {
  name: string;
  points: number;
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
