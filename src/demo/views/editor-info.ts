/** These are values of Android's `InputType`, which combines a class, a variation and flags. */
export const inputTypes = {
  text: 0x1,
  uri: 0x11,
  email: 0x21,
  /** This is a person's name, with a capital at the start of the sentence. */
  name: 0x4061,
  password: 0x81,
  visiblePassword: 0x91,
  webPassword: 0xe1,
  number: 0x2,
  decimal: 0x2002,
};

/** These actions decide what the keyboard's Enter key does, as `EditorInfo.IME_ACTION_…` does. */
export const imeActions = { go: 2, send: 4, next: 5, done: 6 };

export type InputType = keyof typeof inputTypes;
export type ImeAction = keyof typeof imeActions;

export const passwordTypes: InputType[] = ["password", "webPassword"];

export const multiLineFlag = 0x2_0000;
export const navigateNextFlag = 0x800_0000;
export const noEnterActionFlag = 0x4000_0000;

/** A field gives these facts to the keyboard. */
export interface EditorInfo {
  inputType: number;
  imeOptions: number;
  hint: string;
  selection: [start: number, end: number];
}
