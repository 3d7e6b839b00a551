export { isLauncher, isPaymentApp, isPermissionPrompt } from "./apps.ts";
export { isConfirmation, type Control } from "./control.ts";
export { classifyWords } from "./declared.ts";
export { controlForKey } from "./key.ts";
export { controlAt } from "./touch.ts";
export { classifyUrl } from "./url.ts";
export { isUnderstood } from "./coverage.ts";
export { isOneTimeCodeField, isPasswordField, isSearchField } from "./fields.ts";
export { outgoingOn, type Outgoing } from "./outgoing.ts";
