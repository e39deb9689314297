import { strictEqual } from 'node:assert';
import { closedLoop, Errors, forEach, sample } from '../lib/measure.js';

const ISSUES_READ_BACK = 200;

/** Unassigned issues created in one workspace, all drawing on its one number sequence. */
export async function* issues(workspace, options) {
  const { api } = workspace;
  const errors = new Errors();
  const created = [];

  const figures = await closedLoop(options, options.connections, errors, async () => {
    const { id, identifier, title } = await workspace.addIssue();
    created.push({ id, identifier, title });
  });

  await errors.attempt(async () => {
    strictEqual(
      new Set(created.map((issue) => issue.identifier)).size,
      created.length,
      'two issues share an identifier',
    );
    const { total } = await api.get('/api/issues', { limit: 1 });
    strictEqual(total, created.length, `the workspace lists ${total} of ${created.length} issues`);
  });
  const checked = sample(created, ISSUES_READ_BACK);
  await forEach(checked, options.connections, (issue) =>
    errors.attempt(async () => strictEqual((await api.get(`/api/issues/${issue.id}`)).title, issue.title)),
  );
  yield { ...figures, read_back: checked.length, ...errors.summary() };
}
