import { isRecord } from '../../platform/collections.js';
import { Field, Optional, Whole } from '../../platform/http/fields.js';
import { MAX_NAME_CHARACTERS } from '../../platform/text.js';

export class MessageDto {
  /** From 1, rising through the task. */
  seq!: number;
  /** `text`, `thinking`, `tool_use`, `tool_result` or `error`. */
  type!: string;
  tool?: string;
  content?: string;
  /** A call's arguments. On a result, the `changes` to files that the agent CLI reported only then. */
  input?: Record<string, unknown>;
  output?: string;
  /** Shared by a tool's call and its result, since calls that overlap may end in any order. */
  call_id?: string;
  /** On a result: the tool failed. */
  is_error?: boolean;
}

export class TaskMessageDto extends MessageDto {
  task_id!: string;
  issue_id?: string;
  created_at!: string;
}

const isText = (value: unknown): boolean => value === undefined || value === null || typeof value === 'string';
const isName = (value: unknown): boolean =>
  typeof value === 'string' ? value.length <= MAX_NAME_CHARACTERS : isText(value);

// Checked by hand: a DTO for each message would cost several times the rest of the request.
const isMessage = (message: unknown): boolean =>
  isRecord(message) &&
  typeof message.seq === 'number' &&
  Number.isInteger(message.seq) &&
  message.seq >= 0 &&
  message.seq < 2 ** 31 &&
  typeof message.type === 'string' &&
  isName(message.type) &&
  isName(message.tool) &&
  isText(message.content) &&
  isText(message.output) &&
  isName(message.call_id) &&
  typeof (message.is_error ?? false) === 'boolean' &&
  isRecord(message.input ?? {});

export class MessageBatchDto {
  @Field({
    expected:
      'a list of objects, each with a whole seq and a type, with text for content and output, and at most 1,000 characters for type, tool and call_id',
    accepts: (value) => Array.isArray(value) && value.every(isMessage),
  })
  messages!: MessageDto[];
}

export class ListMessagesDto {
  /** Only messages after this `seq`. */
  @Optional() @Whole(0) since?: number;
  /** Only messages before this `seq`. */
  @Optional() @Whole(0) before?: number;
  /** Only the last this many of those. */
  @Optional() @Whole(1) tail?: number;
}
