import { describe, expect, it } from '@jest/globals';
import { eventually } from '../support/scratch.js';
import { contract, steeringContract } from './contract.js';
import { useStage } from './stage.js';

const stage = useStage();

describe('Codex', () => {
  contract(stage, 'codex', {
    settings: {
      model: 'gpt-6.2-sol',
      thinking_level: 'high',
      custom_args: ['-c', 'developer_instructions="Mind the gap."'],
    },
    seen: ['"model":"gpt-6.2-sol"', '"effort":"high"', 'Mind the gap.'],
  });
  steeringContract(stage, 'codex');

  it('is stopped when it makes no progress', async () => {
    const { model, team, start } = await stage.setUp(undefined, 'codex');
    model.play([{ hang: true, times: 'always' }]);
    const issue = await team.issueFor((await start(['--codex-semantic-inactivity-timeout', '1s'])).agent);
    await eventually(async () => expect((await team.tasks(issue))[0].failure_reason).toBe('codex_semantic_inactivity'));
  });
});
