import { describe } from '@jest/globals';
import { contract, steeringContract } from './contract.js';
import { useStage } from './stage.js';

const stage = useStage();

describe('Claude Code', () => {
  contract(stage, 'claude', {
    settings: {
      model: 'claude-opus-4-6',
      thinking_level: 'low',
      custom_args: ['--append-system-prompt', 'Mind the gap.'],
    },
    seen: ['"model":"claude-opus-4-6"', '"effort":"low"', 'Mind the gap.'],
  });
  steeringContract(stage, 'claude');
});
