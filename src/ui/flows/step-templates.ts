/** What a new step begins as. The other commands can be typed over any of these. */
export const stepTemplates = {
  tapOn: "- tapOn: Label",
  longPressOn: "- longPressOn: Label",
  inputText: "- inputText: Text",
  eraseText: "- eraseText",
  pressKey: "- pressKey: Enter",
  back: "- back",
  assertVisible: "- assertVisible: Label",
  assertNotVisible: "- assertNotVisible: Label",
  extendedWaitUntil: "- extendedWaitUntil:\n    visible: Label\n    timeout: 30000",
  scrollUntilVisible: "- scrollUntilVisible:\n    element: Label\n    direction: DOWN",
  swipe: "- swipe:\n    direction: LEFT",
  launchApp: "- launchApp",
  openLink: "- openLink: https://example.com",
  takeScreenshot: "- takeScreenshot: Name",
  repeat: "- repeat:\n    times: 2\n    commands:\n      - scroll",
  runFlow: "- runFlow: Name of a saved flow",
  askModel: "- askModel: What the model should get done",
};

export type StepKind = keyof typeof stepTemplates;

export const stepKinds = Object.keys(stepTemplates) as StepKind[];
