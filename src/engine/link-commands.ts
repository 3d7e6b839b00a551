export const linkCommands = {};
