import { describe } from '@jest/globals';
import { contract } from './contract.js';
import { useStage } from './stage.js';

const stage = useStage();

describe('Gemini CLI', () => {
  contract(stage, 'gemini', {
    settings: { model: 'gemini-3-flash-preview', thinking_level: 'low' },
    seen: ['"thinkingLevel":"LOW"', '/gemini-3-flash-preview:'],
  });
});
