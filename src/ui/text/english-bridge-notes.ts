/** The few words about bridges that the first screen needs. */
export const englishBridgeNotes = {
  moreRoutes: "Emulators, Wireless debugging and the bridge's command",
  exposed:
    "{host} is not on this computer, and ws:// is not encrypted. Others on the network can see the screen and take over the phone. Run the bridge on 127.0.0.1, or use wss://.",
} as const;
