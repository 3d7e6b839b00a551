export const englishBridges = {
  title: "Wireless phones and emulators",
  intro:
    "A page cannot open network ports itself, so these need websockify, a small bridge that runs on this computer. USB needs none of this.",

  "route.label": "Route",
  "route.adb_server": "Through an adb server",
  "route.adb_serverHelp": "Emulators, Wireless debugging, and phones that Android Studio holds.",
  "route.bridge": "Straight to a phone",
  "route.bridgeHelp": "One phone that listens on its own ADB port.",

  "prepare.adb_server": "1. Run “adb start-server”, then this, and leave it running",
  "prepare.bridge": "1. Run “adb tcpip 5555” over USB, then this, and leave it running",
  "command.phone": "Phone's address",
  "command.phoneExample": "192.168.1.20:5555",
  "command.copy": "Copy command",
  "command.keep":
    "Keep 127.0.0.1 and the origin check. Without them, other computers or any website could reach your phones.",
  tcpip:
    "After “adb tcpip”, traffic to the phone is not encrypted. Use a network that you trust, and end it with “adb usb”.",
  "add.title": "2. Add the bridge",
  "add.address": "Address of the bridge",
  "add.submit": "Add bridge",

  "list.title": "Remembered bridges",
  "list.empty": "None yet. Bridges that you add are connected again whenever Tapline opens.",
  "state.connecting": "Connecting",
  "state.online": "Connected",
  "state.waiting": "Trying again",
  "state.disconnected": "Disconnected",
  retry: "Try now",
  forget: "Forget",
  forgetNamed: "Forget {name}",
  connect: "Connect",
  connectNamed: "Connect {name}",

  "devices.label": "Devices of {name}",
  "devices.empty":
    "This server lists no device. Start an emulator, plug a phone in, or add one by its address.",
  "devices.ready": "Ready",
  "devices.unauthorized": "Allow debugging on the phone",
  "devices.offline": "Offline",

  "address.title": "Add a phone by its address",
  "address.label": "Host and port",
  "address.code": "Pairing code, if any",
  "address.help":
    "For Wireless debugging, pair once with the address and code under “Pair device with pairing code”. Then add the address on its main screen, without a code.",
  "address.submit": "Add phone",
  "address.pair": "Pair",
  "address.added": "Added. Press Connect beside it.",
  "address.paired": "Paired. If the phone is not listed, add the address on its Wireless debugging screen.",
} as const;
