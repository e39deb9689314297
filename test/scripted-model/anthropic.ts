import { deltas, newId, sendEvents, sendJson } from './http.js';

const ERROR_TYPES = {
  400: 'invalid_request_error',
  401: 'authentication_error',
  403: 'permission_error',
  404: 'not_found_error',
  429: 'rate_limit_error',
  529: 'overloaded_error',
};
const SIGNATURE = 'c2NyaXB0ZWQ=';

export const anthropic = {
  name: 'anthropic',
  matches: (path) => path.endsWith('/messages'),
  tools: (body) => (body.tools ?? []).map((tool) => ({ name: tool.name, schema: tool.input_schema })),
  error: (status, message) => ({ type: 'error', error: { type: ERROR_TYPES[status] ?? 'api_error', message } }),

  send(res, { think, say, call, usage }, { body }) {
    const message = {
      id: newId('msg'),
      type: 'message',
      role: 'assistant',
      model: body.model,
      content: [
        think && { type: 'thinking', thinking: think, signature: SIGNATURE },
        say && { type: 'text', text: say },
        call && { type: 'tool_use', id: call.id, name: call.name, input: call.input },
      ].filter(Boolean),
      stop_reason: call ? 'tool_use' : 'end_turn',
      stop_sequence: null,
      usage: {
        input_tokens: usage.input,
        cache_read_input_tokens: usage.cacheRead,
        cache_creation_input_tokens: usage.cacheWrite,
        output_tokens: usage.output,
      },
    };
    if (!body.stream) return sendJson(res, 200, message);

    const opening = { ...message, content: [], stop_reason: null, usage: { ...message.usage, output_tokens: 1 } };
    sendEvents(res, [
      { type: 'message_start', message: opening },
      ...message.content.flatMap(blockEvents),
      { type: 'message_delta', delta: { stop_reason: message.stop_reason, stop_sequence: null }, usage: message.usage },
      { type: 'message_stop' },
    ]);
  },
};

function blockEvents(block, index) {
  const [empty, parts] = splitBlock(block);
  return [
    { type: 'content_block_start', index, content_block: { ...block, ...empty } },
    ...parts.map((delta) => ({ type: 'content_block_delta', index, delta })),
    { type: 'content_block_stop', index },
  ];
}

function splitBlock(block) {
  if (block.type === 'text') {
    return [{ text: '' }, deltas(block.text).map((text) => ({ type: 'text_delta', text }))];
  }
  if (block.type === 'thinking') {
    const parts = deltas(block.thinking).map((thinking) => ({ type: 'thinking_delta', thinking }));
    return [{ thinking: '', signature: '' }, [...parts, { type: 'signature_delta', signature: block.signature }]];
  }
  const json = deltas(JSON.stringify(block.input));
  return [{ input: {} }, json.map((part) => ({ type: 'input_json_delta', partial_json: part }))];
}
