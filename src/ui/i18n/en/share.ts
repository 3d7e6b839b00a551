export const share = {
  "share.button": "Share",

  "frame.title": "Tapline does not run inside another page",
  "frame.help": "That page could hide what you are about to approve.",
  "frame.open": "Open Tapline in its own tab",

  "browser.title": "What this browser lacks",
  "browser.usb": "Without WebUSB, this browser cannot reach a phone by cable. Chrome and Edge can.",
  "browser.video":
    "It cannot decode H.264 with WebCodecs, so the phone's screen comes as screenshots, which are slower.",
  "browser.offline": "It has no service workers here, so Tapline will not start offline.",
  "browser.rest": "You can still use the demo phone, a phone behind a bridge, flows and history.",
  "browser.tooOld":
    "Tapline cannot work here: this browser lacks {names}. Update it, or open this page in Chrome or Edge.",
  "browser.dismiss": "Got it",

  "make.task": "Share this task",
  "make.flow": "Share this flow",
  "make.help":
    "Anyone with the link can read what it holds. It never holds a key, headers, secrets, limits or approvals, and nothing is uploaded.",
  "make.model": "Model to suggest",
  "make.noModelHelp": "Whoever opens the link brings their own.",
  "make.modelHelp": "Adds its name and {url}, without your key.",
  "make.localModel": "Adds its name and {url}, which will mean their computer, not yours.",
  "make.demo": "Use the demo phone",
  "make.defaults": "Include default values",
  "make.defaultsHelp": "They may be what you typed on your phone: {names}. Without them, each run asks.",
  "make.preview": "Read what is shared",
  "make.previewHelp":
    "This is the saved version, with the flows that it runs written in. Its recordings go too: app and screen names, and a small grey picture of each target that has no label.",
  "make.link": "Link",
  "make.working": "Making the link…",
  "make.copy": "Copy the link",
  "make.long":
    "At {length} characters, some chat apps will cut this link short. Send it by email or in a file.",
  "make.localPage":
    "This copy of Tapline is on your computer, so the link opens only where one runs at the same address.",

  "open.task": "Shared task",
  "open.flow": "Shared flow",
  "open.help":
    "Whoever made this link wrote what it holds, so read it first. Nothing is sent, run or saved until you confirm.",
  "open.failed": "This link cannot be opened",
  "open.failedHelp": "Nothing was run or changed.",

  "holds.title": "What the link holds",
  "holds.yaml": "Show as YAML",
  "holds.reading": "Protocol {protocol}, dialect {dialect}, {coordinates} coordinates",
  "holds.noModel": "It names none.",
  "holds.demo": "The demo phone, which is simulated in this tab.",
  "holds.anyPhone": "It leaves the choice to you.",

  "confirm.title": "Run it",
  "confirm.phone": "Phone to use",
  "confirm.demo": "The demo phone",
  "confirm.otherPhone": "Connect one…",
  "confirm.phoneBusy": "This phone is in use. Stop its run, or choose another.",
  "confirm.default": "If left empty: {value}",
  "confirm.model": "Model to use",
  "confirm.model.link": "The link's model",
  "confirm.model.own": "My own model",
  "confirm.model.none": "No model",
  "confirm.key": "API key for {host}",
  "confirm.keyHelp":
    "Only if it needs one. It serves this run and is not stored. Your saved keys are not used.",
  "confirm.everyStep": "Ask me before every step",
  "confirm.approvals": "A link approves nothing. Sending, paying and deleting ask you, as in any run.",
  "confirm.nowhere": "No screenshot leaves this browser.",
  "confirm.trust": "The link chose that address. Whoever runs it sees the screen and chooses what is tapped.",
  "confirm.loopback": "The link chose that address, which is on this computer.",
  "confirm.plain": "The connection is not encrypted.",
  "confirm.start": "Confirm and run",
  "confirm.save": "Save to my flows",
  "confirm.secrets":
    "This flow types a secret, such as a password. Save it first, then enter the secret on its page.",
} as const;
