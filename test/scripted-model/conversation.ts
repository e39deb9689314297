// Reads the body of a request to the model.

const textsOf = ({ content }) => (typeof content === 'string' ? [content] : content.map((block) => block.text ?? ''));

/** The daemon's prompt for this run. */
export const promptIn = (body): string =>
  body.messages.flatMap(textsOf).findLast((text) => /^You are .*, a coding agent working in Multica/.test(text));

/** The line of the prompt that starts with `start`. */
export const commandIn = (prompt: string, start: string) => prompt.split('\n').find((line) => line.startsWith(start));

/** How many times the model has answered so far. */
export const turnsIn = (body): number => body.messages.filter((message) => message.role === 'assistant').length;
