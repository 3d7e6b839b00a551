// A classic script runs before the first paint, which a module does not. src/ui/appearance/theme.ts takes over.
try {
  document.documentElement.dataset.theme = localStorage.getItem("tapline.draft.theme") ?? "system";
} catch {
  // Where storage is withheld, the system's theme holds.
}
