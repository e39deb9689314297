// Reads the body of a request to the model.

const stringsIn = (value): string[] =>
  typeof value === 'string' ? [value] : Object.values(value ?? {}).flatMap(stringsIn);

/** The conversation so far, in any of the protocols. */
export const messagesIn = (body) => body.messages ?? body.input ?? body.contents;

/** The daemon's latest prompt. */
export const promptIn = (body): string =>
  stringsIn(messagesIn(body)).findLast((text) => /^You are .*, a coding agent working in Multica/m.test(text));

/** The line of the prompt that starts with `start`. */
export const commandIn = (prompt: string, start: string) => prompt.split('\n').find((line) => line.startsWith(start));

/** How many times the model has answered so far. */
export const turnsIn = (body): number => body.messages.filter((message) => message.role === 'assistant').length;
