import { describe } from '@jest/globals';
import { contract } from './contract.js';
import { useStage } from './stage.js';

const stage = useStage();

describe('OpenCode', () => {
  contract(stage, 'opencode', {
    settings: { model: 'scripted/m2', thinking_level: 'high' },
    seen: ['"model":"m2"', '"reasoning_effort":"high"'],
  });
});
