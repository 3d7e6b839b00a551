export const toolCommands = {};
