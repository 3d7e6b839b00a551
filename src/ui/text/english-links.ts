import { translator } from "./text.ts";

/** The text of the Links page. */
export const t = translator({
  "links.title": "Links",
  "links.lead":
    "A link opens a page of an app in one step. A model is shown those that fit its task, and takes them instead of tapping.",
  "links.add": "Add a link",
  "links.reset": "Reset learned links",
  "links.loading": "Loading links…",
  "links.retry": "Try again",

  "apps.title": "Apps",
  "apps.search": "Search apps",
  "apps.onPhone": "On the phone",
  "apps.notOnPhone": "Not on the phone",
  "apps.known": "Apps with links",
  "apps.listing": "Reading the phone's apps…",
  "apps.noPhone": "With a phone, you also see its apps and can try links.",
  "apps.connect": "Connect a phone",
  "apps.noMatch": "No app matches “{query}”.",
  "apps.linkCount": "Links: {count}",
  "apps.chooser": "Several apps",

  "schemes.title": "Schemes",
  "schemes.reading": "Asking the phone…",
  "schemes.none": "This app accepts no links by scheme.",
  "schemes.help": "A scheme only says that the app listens. It does not say which pages exist.",

  "origin.own": "Your links",
  "origin.curated": "Curated",
  "origin.learned": "Learned",
  "app.emptyTitle": "No links for this app yet",
  "app.emptyHelp": "Add your own, or let Tapline learn the shape of the links that it opens here.",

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

  "edit.title": "Edit link",
  "edit.id": "Id",
  "edit.idExample": "shop.search",
  "edit.idHelp": "Its words tell a model what the page is for.",
  "edit.package": "Package",
  "edit.packageExample": "com.example.shop",
  "edit.template": "URL template",
  "edit.templateHelp": "Put a name in braces for each value. Values are percent-encoded when it opens.",
  "edit.action": "Intent action",
  "edit.actionExample": "android.settings.NFC_SETTINGS",
  "edit.actionHelp": "Only for a page that has no URL, or that needs both.",
  "edit.save": "Save",

  "try.title": "Open on the phone",
  "try.objective": "Open the link {name}",
  "dialog.cancel": "Cancel",

  "delete.title": "Delete {name}?",
  "delete.body": "The template and its counts are deleted. This cannot be undone.",
  "delete.confirm": "Delete",
  "reset.title": "Reset learned links?",
  "reset.body":
    "Every learned template and every count is forgotten, so links that were hijacked are offered again. Your own links stay.",
  "reset.confirm": "Reset",
});
