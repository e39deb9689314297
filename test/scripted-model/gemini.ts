import { deltas, sendEvents, sendJson } from './http.js';

const STATUS_NAMES = {
  400: 'INVALID_ARGUMENT',
  401: 'UNAUTHENTICATED',
  403: 'PERMISSION_DENIED',
  404: 'NOT_FOUND',
  429: 'RESOURCE_EXHAUSTED',
  503: 'UNAVAILABLE',
};

export const gemini = {
  name: 'gemini',
  matches: (path) => /:(streamGenerateContent|generateContent)$/.test(path),
  tools: (body) =>
    (body.tools ?? [])
      .flatMap((group) => group.functionDeclarations ?? [])
      .map((tool) => ({ name: tool.name, schema: tool.parametersJsonSchema ?? tool.parameters })),
  error: (code, message) => ({ error: { code, message, status: STATUS_NAMES[code] ?? 'INTERNAL' } }),

  send(res, { think, say, call, usage }, { path }) {
    const parts = [
      think && { text: think, thought: true },
      ...deltas(say ?? '').map((text) => ({ text })),
      call && { functionCall: { name: call.name, args: call.input } },
    ].filter(Boolean);
    const prompt = usage.input + usage.cacheRead + usage.cacheWrite;
    const usageMetadata = {
      promptTokenCount: prompt,
      cachedContentTokenCount: usage.cacheRead,
      candidatesTokenCount: usage.output - usage.reasoning,
      thoughtsTokenCount: usage.reasoning,
      totalTokenCount: prompt + usage.output,
    };
    const chunk = (chunkParts, last) => ({
      candidates: [
        { index: 0, content: { role: 'model', parts: chunkParts }, finishReason: last ? 'STOP' : undefined },
      ],
      usageMetadata: last ? usageMetadata : undefined,
    });

    if (path.endsWith(':generateContent')) return sendJson(res, 200, chunk(parts, true));
    sendEvents(
      res,
      parts.map((part, index) => chunk([part], index === parts.length - 1)),
    );
  },
};
