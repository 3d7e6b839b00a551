export const batchCommands = {};
