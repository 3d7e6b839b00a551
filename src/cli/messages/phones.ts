export const phones = {
  "help.serve": "Serve the page on this computer, and open it",
  "help.port": "the port to serve on, or 0 for any free one",
  "help.noOpen": "only print the address, for a browser of your own",
  "help.adb": "also reach the emulators and phones of the adb server",
  "help.origin": "let the page at this origin use the bridge, such as https://tapline.example",
  "examples.serve": `
Examples:
  tapline
  tapline serve --adb
  tapline serve --port 8080 --no-open
  tapline serve --adb --no-open --port 0 --origin https://tapline.example`,
  "serve.address": "Tapline is at {url}",
  "serve.bridge":
    "On the Phones page, add this bridge. Keep it private; it works until this command ends:\n{url}",
  "serve.opened": "Its window is open. Close it or press Ctrl+C to end.",
  "serve.noDisplay": "There is no display, so no window opens. Open the address in Chrome or Edge.",
  "serve.profileBusy":
    "Another tapline command is using the browser profile, so no window can open. Use that command's window, end it, or add --no-open.",
  "serve.badOrigin": "It must be a page's address, such as https://tapline.example.",
  "serve.originNeedsAdb": "--origin names who may use the bridge, so it needs --adb.",

  "adb.badPort": "ANDROID_ADB_SERVER_PORT is “{text}”, which is not a port. Correct it or unset it.",
  "adb.notRunning":
    "No adb server runs on port {port}. Start one with `adb start-server`, or leave out --adb.",
  "adb.notAServer":
    "What listens on port {port} does not answer as an adb server. Restart the server, or set ANDROID_ADB_SERVER_PORT to its port.",

  "help.demo": "use the simulated phone",
  "help.device": "the phone with this serial, as `tapline devices` lists it",
  "phones.none": "No phone was found.",
  "phones.ways": `  Over USB: run \`tapline\` once on a computer with a display, press “Connect a phone”, and close the window.
  An emulator, or a phone that adb knows: run \`adb start-server\`. Tapline looks for it on port {port}.
  With no phone: run, test, mcp and doctor take --demo.`,
  "phones.press": "No phone was found. Plug one in, and press “Connect a phone” in Tapline's window.",
  "phones.several": "There are several phones. Choose with --device SERIAL.",
  "phones.noSerial": "--device needs a serial, as `tapline devices` lists it.",
  "phones.onlyOne": "This command works on one phone. Give --device one serial.",
  "phones.unlisted": "No phone has the serial {serial}.",
  "phones.twins":
    "Several phones have the serial {serial}. Unplug all but one, or use `adb connect` and name it by its address.",
  "phones.prompt": "{serial} is asking “Allow USB debugging?”. Unlock it and tap Allow.",
  "phones.refused": "Its debugging prompt was not accepted. Unlock it, run this again and tap Allow.",
  "phones.unrestored":
    "{serial} keeps the settings that Tapline changed until it is next connected. {reason}",
  "phones.mayBeUnrestored": `A phone may keep the settings that Tapline changed: “Stay awake”, the keyboard, the rotation lock or a mock location. {reason}
To put them back, run \`tapline doctor\`, or connect the phone to Tapline in any browser.`,
  "phones.failed": "Could not connect {serial}. {reason}",

  "help.devices": "List the phones and emulators that the other commands can use",
  "examples.devices": `
Examples:
  tapline devices
  tapline devices --json`,
  "devices.serial": "SERIAL",
  "devices.model": "MODEL",
  "devices.route": "ROUTE",
  "devices.state": "STATE",
  "devices.usb": "USB",
  "devices.adb_server": "adb server",

  "help.doctor": "Check the browser, the connection and the phone, and give the fix for each fault",
  "examples.doctor": `
Examples:
  tapline doctor
  tapline doctor --demo
  tapline doctor --device emulator-5554 --json

The exit status is 1 if a check fails.`,
  "doctor.window": "That button is in the window that `tapline` opens.",
  "doctor.reconnect": "In place of pressing Reconnect, run this command again.",
  "doctor.model": "At a terminal, give --base-url and --model, or run `tapline` and save a model there.",
} as const;
