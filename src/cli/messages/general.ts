export const general = {
  "help.tapline": "Lets a vision model, a flow or a coding agent operate an Android phone.",
  "examples.tapline": `
Examples:
  tapline
  tapline doctor --demo
  tapline run --demo "Turn Wi-Fi off" --base-url http://localhost:11434/v1 --model qwen3-vl
  tapline check .maestro
  tapline test .maestro --format junit --output report.xml

With no command, it opens the page. --demo, after a command, uses a simulated phone.
A model's key comes from TAPLINE_API_KEY. TAPLINE_CHROME names the browser, and TAPLINE_HOME the folder for its data.
The exit status is 0 for completed, 1 for any other outcome, and 2 for bad usage or set-up.`,
  "help.more": "Add --help for the options and examples.",
  "help.headless": "show no window, as when there is no display",
  "help.json": "print the result as JSON",
  "option.wholeNumber": "It must be a whole number from {least} to {most}.",
  stopping: "Stopping. Press Ctrl+C again to quit at once.",
  stopped: "It was stopped.",
  quit: "The command was told to quit at once.",

  "page.unbuilt": "The page is not built: {folder} has no index.html. Run `npm run build`.",
  "page.broken": "The page in {folder} did not load. Install Tapline again, or run `npm run build`.",
  "page.portTaken": "Port {port} is in use. Choose another with --port, or 0 for any free one.",
  "page.portRefused": "Port {port} needs more privileges. Choose another with --port.",
  "page.closed": "Tapline's window was closed or reloaded, or its browser has ended.",
  "browser.missing": "No Chrome, Chromium or Edge was found. Install one, or set TAPLINE_CHROME to its path.",
  "browser.wrongPath": "TAPLINE_CHROME names {path}, which does not exist. Correct it or unset it.",
  "browser.failed":
    "{path} did not start. Set TAPLINE_CHROME to another Chrome, or add --headless. It said: {detail}",
  "browser.noHome":
    "The browser profile cannot be written ({detail}), so this command has a temporary one, which keeps nothing. Set TAPLINE_HOME to a folder that you can write to.",
  "browser.profileBusy":
    "Another tapline command is using the browser profile, so this one has a temporary one: it has no saved models or USB phones, and keeps no history.",
} as const;
