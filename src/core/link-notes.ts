export const linkNotes = {
  "verdict.apps": "Apps: {apps}",
  "verdict.links": "Links: {links}",
} as const;
