import { deltas, newId, sendEvents, sendJson } from './http.js';
import { openaiError } from './openai-chat.js';

export const openaiResponses = {
  name: 'openai-responses',
  matches: (path) => path.endsWith('/responses'),
  tools: listTools,
  error: openaiError,

  send(res, { think, say, call, usage }, { body }) {
    const input = usage.input + usage.cacheRead + usage.cacheWrite;
    const response = {
      id: newId('resp'),
      object: 'response',
      created_at: Math.floor(Date.now() / 1000),
      model: body.model,
      status: 'completed',
      output: [think && reasoningItem(think), say && messageItem(say), call && callItem(call)].filter(Boolean),
      usage: {
        input_tokens: input,
        input_tokens_details: { cached_tokens: usage.cacheRead },
        output_tokens: usage.output,
        output_tokens_details: { reasoning_tokens: usage.reasoning },
        total_tokens: input + usage.output,
      },
    };
    if (!body.stream) return sendJson(res, 200, response);

    const events = [
      { type: 'response.created', response: { ...response, status: 'in_progress', output: [], usage: null } },
      ...response.output.flatMap(itemEvents),
      { type: 'response.completed', response },
    ];
    sendEvents(
      res,
      events.map((event, index) => ({ ...event, sequence_number: index })),
    );
  },
};

/** Codex lists tools in `tools` for some models and inside `input` for others, often in namespaces. */
function listTools({ tools = [], input }) {
  const inline = Array.isArray(input) ? input.filter((item) => item.type === 'additional_tools') : [];
  return [...tools, ...inline.flatMap((item) => item.tools)]
    .flatMap((tool) => (tool.type === 'namespace' ? tool.tools : [tool]))
    .map((tool) => ({ name: tool.name ?? tool.type, schema: tool.parameters }));
}

const reasoningItem = (text) => ({ type: 'reasoning', id: newId('rs'), summary: [{ type: 'summary_text', text }] });

const messageItem = (text) => ({
  type: 'message',
  id: newId('msg'),
  role: 'assistant',
  status: 'completed',
  content: [{ type: 'output_text', text, annotations: [] }],
});

function callItem({ id, name, input }) {
  const item = { call_id: id, name, status: 'completed' };
  if (typeof input === 'string') return { type: 'custom_tool_call', id: newId('ctc'), ...item, input };
  return { type: 'function_call', id: newId('fc'), ...item, arguments: JSON.stringify(input) };
}

function itemEvents(item, index) {
  const [empty, events] = splitItem(item);
  return [
    { type: 'response.output_item.added', output_index: index, item: { ...item, ...empty } },
    ...events.map((event) => ({ ...event, item_id: item.id, output_index: index })),
    { type: 'response.output_item.done', output_index: index, item },
  ];
}

function splitItem(item) {
  const stream = (type, text, extra = {}) => deltas(text).map((delta) => ({ type, delta, ...extra }));
  if (item.type === 'message') {
    return [{ content: [] }, stream('response.output_text.delta', item.content[0].text, { content_index: 0 })];
  }
  if (item.type === 'reasoning') {
    const [part] = item.summary;
    const events = [
      { type: 'response.reasoning_summary_part.added', summary_index: 0, part: { ...part, text: '' } },
      ...stream('response.reasoning_summary_text.delta', part.text, { summary_index: 0 }),
      { type: 'response.reasoning_summary_part.done', summary_index: 0, part },
    ];
    return [{ summary: [] }, events];
  }
  if (item.type === 'custom_tool_call') {
    return [{ input: '' }, stream('response.custom_tool_call_input.delta', item.input)];
  }
  return [{ arguments: '' }, stream('response.function_call_arguments.delta', item.arguments)];
}
