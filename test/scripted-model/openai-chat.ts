import { deltas, newId, sendEvents, sendJson } from './http.js';

const ERROR_CODES = { 401: 'invalid_api_key', 429: 'rate_limit_exceeded' };

export function openaiError(status, message) {
  const type = status >= 500 ? 'server_error' : 'invalid_request_error';
  return { error: { message, type, param: null, code: ERROR_CODES[status] ?? null } };
}

export const openaiChat = {
  name: 'openai-chat',
  matches: (path) => path.endsWith('/chat/completions'),
  tools: (body) => (body.tools ?? []).map((tool) => ({ name: tool.function?.name, schema: tool.function?.parameters })),
  error: openaiError,

  send(res, { think, say, call, usage }, { body }) {
    const head = { id: newId('chatcmpl'), created: Math.floor(Date.now() / 1000), model: body.model };
    const prompt = usage.input + usage.cacheRead + usage.cacheWrite;
    const totals = {
      prompt_tokens: prompt,
      completion_tokens: usage.output,
      total_tokens: prompt + usage.output,
      prompt_tokens_details: { cached_tokens: usage.cacheRead },
      completion_tokens_details: { reasoning_tokens: usage.reasoning },
    };
    const toolCalls = call && [
      { index: 0, id: call.id, type: 'function', function: { name: call.name, arguments: JSON.stringify(call.input) } },
    ];
    const finish = call ? 'tool_calls' : 'stop';

    if (!body.stream) {
      const message = { role: 'assistant', content: say ?? null, reasoning_content: think, tool_calls: toolCalls };
      const choices = [{ index: 0, message, finish_reason: finish }];
      return sendJson(res, 200, { ...head, object: 'chat.completion', choices, usage: totals });
    }

    const chunk = (delta, reason = null) => ({
      ...head,
      object: 'chat.completion.chunk',
      choices: [{ index: 0, delta, finish_reason: reason }],
    });
    sendEvents(res, [
      chunk({ role: 'assistant' }),
      ...deltas(think ?? '').map((part) => chunk({ reasoning_content: part })),
      ...deltas(say ?? '').map((part) => chunk({ content: part })),
      ...(call ? [chunk({ tool_calls: toolCalls })] : []),
      chunk({}, finish),
      { ...chunk({}), choices: [], usage: totals },
      '[DONE]',
    ]);
  },
};
