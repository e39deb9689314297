import type { Claim } from '../../api/types.js';

/** Gemini takes these only as settings, so they go in the workdir's own. */
export function geminiSettings({ model, thinking_level: level }: Claim['agent']): Record<string, object> {
  const thinkingConfig = /^\d+$/.test(level ?? '')
    ? { thinkingBudget: Number(level) }
    : { thinkingLevel: level?.toUpperCase() };
  const override = {
    match: { model: model ?? 'chat-base' },
    modelConfig: { generateContentConfig: { thinkingConfig } },
  };
  const settings = {
    // It would list the workdir in its first message, so that any new file cost a resumed session its whole cache.
    context: { includeDirectoryTree: false },
    // Its two built-in skills, which are about Gemini itself, swap places at random to the same effect.
    skills: { disabled: ['skill-creator', 'antigravity-support'] },
    ...(level && { modelConfigs: { customOverrides: [override] } }),
  };
  return { '.gemini/settings.json': settings };
}
