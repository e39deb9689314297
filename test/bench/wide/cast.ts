import { FakeDaemon } from '../../support/fake-daemon.js';
import type { Team } from '../../support/team.js';
import { prose } from '../lib/content.js';
import { times } from '../lib/measure.js';

const AGENTS = ['Ada', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal'];
const LABELS = ['feature', 'regression', 'docs', 'ops', 'design', 'security', 'debt', 'flaky'];

/** The people, agents and settings of the workspace, which do not grow with its history. */
export async function hireCast(team: Team) {
  const { owner } = team;
  const daemons = [team.daemon, ...(await times(3, () => FakeDaemon.register(owner, team.id)))];
  const agents = await times(AGENTS.length, async (i) => {
    const daemon = daemons[i % daemons.length];
    const fields = { name: `${AGENTS[i]} Senior`, runtime_id: daemon.runtimeId, instructions: prose(i, 150) };
    return { ...(await team.agent(fields)), daemon };
  });
  const autopilot = await owner.post('/api/autopilots', {
    title: 'Nightly',
    assignee_id: agents[0].id,
    execution_mode: 'run_only',
  });
  return {
    people: [owner, ...(await times(9, () => team.member()))],
    agents,
    squad: await team.squad(agents[0], { name: 'Core' }),
    labels: await times(LABELS.length, (i) => owner.post('/api/labels', { name: LABELS[i], color: '3366ff' })),
    projects: await times(12, (i) => owner.post('/api/projects', { title: `Area ${i}`, description: prose(i, 30) })),
    property: await owner.post('/api/properties', { name: 'Points', type: 'number' }),
    autopilot,
    trigger: await owner.post(`/api/autopilots/${autopilot.id}/triggers`, { kind: 'webhook' }),
  };
}

export type Cast = Awaited<ReturnType<typeof hireCast>>;
