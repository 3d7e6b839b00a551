export const englishLanguage = {
  "language.label": "Language",
  "language.help": "Applies at once. What models and scripts get stays in English.",
  "language.browser": "Browser's language",
  "language.en": "English",
  "language.zh": "中文",
  "language.failed": "Chinese could not be loaded. Check the connection, then reload.",
} as const;
