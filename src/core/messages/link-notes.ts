export const linkNotes = {
  "verdict.apps": "Apps: {apps}",
  "verdict.links": "Links: {links}",
  "verdict.linkNoEffect": "{package} was already in front, and the link changed nothing on its screen.",
  "verdict.storeOpened":
    "{package} is not installed, so its store page was opened instead. Installing it needs the person's approval.",
  "verdict.storeNotOpened": "{package} is not installed, and its store page did not come to the front.",
} as const;
