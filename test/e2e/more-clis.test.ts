import { describe } from '@jest/globals';
import { MORE_CLIS } from '../support/agent-clis.js';
import { contract } from './contract.js';
import { useStage } from './stage.js';

const stage = useStage();
const ifInstalled = MORE_CLIS ? describe : describe.skip;
const anotherModel = { settings: { model: 'm2' }, seen: ['"model":"m2"'] };

ifInstalled('Kimi Code', () => contract(stage, 'kimi', { settings: {}, seen: [], reportsUsage: false }));
// On a resume, Qwen rewrites its first message and Copilot changes fields around the text.
ifInstalled('Qwen Code', () => contract(stage, 'qwen', { ...anotherModel, keepsPrefix: false }));
ifInstalled('Copilot CLI', () => contract(stage, 'copilot', { ...anotherModel, keepsPrefix: false }));
