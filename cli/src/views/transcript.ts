import type { Message } from '../api/types.js';
import { oneLine, printable, table } from './table.js';

const RESULT_LINES = 6;

const textOf = ({ content, output, input }: Message): string =>
  content ?? output ?? (input ? JSON.stringify(input) : '');

export const transcriptTable = (messages: Message[]): string =>
  table(messages, {
    SEQ: (message) => message.seq,
    TYPE: (message) => message.type,
    TOOL: (message) => message.tool,
    CONTENT: (message) => oneLine(textOf(message), 100),
  });

/** One message, for someone watching a run. */
export function transcriptEntry(message: Message): string {
  const text = printable(textOf(message)).trimEnd();
  switch (message.type) {
    case 'tool_use': {
      const subject = message.input?.command ?? message.input?.file_path;
      return `> ${oneLine(message.tool ?? 'tool')}: ${oneLine(typeof subject === 'string' ? subject : text, 300)}`;
    }
    case 'tool_result': {
      const lines = text ? text.split('\n') : [];
      const more = lines.length > RESULT_LINES ? [`… ${lines.length - RESULT_LINES} more lines`] : [];
      return [...lines.slice(0, RESULT_LINES), ...more].map((line) => `    ${line}`).join('\n');
    }
    case 'text':
      return text;
    default:
      return `(${oneLine(message.type)}) ${text}`;
  }
}
