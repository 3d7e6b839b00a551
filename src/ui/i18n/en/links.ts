export const links = {
  "links.lead":
    "A link opens a page of an app in one step. A model is shown those that fit its task, and takes them instead of tapping. Each app also has your notes, and the routes that Tapline remembers.",
  "links.add": "Add a link",
  "links.reset": "Reset learned links",
  "links.loading": "Loading links…",

  "apps.title": "Apps",
  "apps.search": "Search apps",
  "apps.onPhone": "On the phone",
  "apps.notOnPhone": "Not on the phone",
  "apps.known": "Apps with links",
  "apps.listing": "Reading the phone's apps…",
  "apps.noPhone": "With a phone, you also see its apps and can try links.",
  "apps.choose": "Choose one above.",
  "apps.noMatch": "No app matches “{query}”.",
  "apps.linkCount": "Links: {count}",
  "apps.chooser": "Several apps",

  "schemes.title": "Schemes",
  "schemes.reading": "Asking the phone…",
  "schemes.none": "This app accepts no links by scheme.",
  "schemes.help": "A scheme only says that the app listens. It does not say which pages exist.",

  "links.origin.own": "Your links",
  "links.origin.curated": "Curated",
  "links.origin.learned": "Learned",

  "links.app.emptyTitle": "No links for this app yet",
  "links.app.emptyHelp": "Add your own, or let Tapline learn the shape of the links that it opens here.",

  "link.unverified": "Unverified",
  "link.notOffered": "Not offered to models",
  "link.verified": "{count} verified",
  "link.hijacked": "{count} hijacked",
  "link.unknown": "{count} unknown",
  "link.open": "Open",
  "link.openNamed": "Open {name}",
  "link.forget": "Forget",
  "link.forgetNamed": "Forget {name}",
  "link.forgetCounts": "Forget counts",
  "link.forgetCountsNamed": "Forget counts of {name}",
  "link.editNamed": "Edit {name}",
  "link.deleteNamed": "Delete {name}",

  "links.edit.title": "Edit link",
  "links.edit.id": "Id",
  "links.edit.idExample": "shop.search",
  "links.edit.idHelp": "Its words tell a model what the page is for.",
  "links.edit.package": "Package",
  "links.edit.packageExample": "com.example.shop",
  "links.edit.template": "URL template",
  "links.edit.templateHelp": "Put a name in braces for each value. Values are percent-encoded when it opens.",
  "links.edit.action": "Intent action",
  "links.edit.actionExample": "android.settings.NFC_SETTINGS",
  "links.edit.actionHelp": "Only for a page that has no URL, or that needs both.",

  "links.try.title": "Open on the phone",
  "links.try.objective": "Open the link {name}",

  "links.delete.title": "Delete {name}?",
  "links.delete.body": "The template and its counts are deleted. This cannot be undone.",

  "links.reset.title": "Reset learned links?",
  "links.reset.body":
    "Every learned template and every count is forgotten, so links that were hijacked are offered again. Your own links stay.",
  "links.reset.confirm": "Reset",
} as const;
