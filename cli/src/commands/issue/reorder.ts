import { Flags } from '@oclif/core';
import { issuePath } from '../../api/references.js';
import type { Issue } from '../../api/types.js';
import { ApiCommand } from '../../command/api-command.js';
import { issueArg, outputFlag } from '../../command/flags.js';
import { UserError } from '../../errors.js';
import { issueSummary } from '../../views/issues.js';

export default class IssueReorder extends ApiCommand {
  static override summary = 'Move an issue within its status column';
  static override examples = ['multica issue reorder ACME-12 --top', 'multica issue reorder ACME-12 --after ACME-7'];
  static override args = { issue: issueArg };
  static override flags = {
    before: Flags.string({
      helpValue: 'ISSUE',
      description: 'Put it just above this one',
      exclusive: ['after', 'top', 'bottom'],
    }),
    after: Flags.string({
      helpValue: 'ISSUE',
      description: 'Put it just below this one',
      exclusive: ['top', 'bottom'],
    }),
    top: Flags.boolean({ description: 'Put it first', exclusive: ['bottom'] }),
    bottom: Flags.boolean({ description: 'Put it last' }),
    output: outputFlag('json'),
  };

  async run(): Promise<void> {
    const { args, flags } = this.read(IssueReorder);
    const target = flags.before || flags.after;
    if (!target && !flags.top && !flags.bottom) throw new UserError('Give --before, --after, --top or --bottom.');
    const get = (reference: string): Promise<Issue> =>
      this.api.get('/api/issues/{issue}', { path: issuePath(reference) });
    const [issue, anchor] = await Promise.all([get(args.issue), target ? get(target) : undefined]);
    if (anchor?.id === issue.id) throw new UserError('An issue cannot be placed beside itself.');
    if (anchor && anchor.status !== issue.status)
      throw new UserError(`${anchor.identifier} is in another column, ${anchor.status}. Change the status first.`);

    const column = await this.columnAround(issue, anchor, flags.bottom);
    const index = anchor ? column.indexOf(anchor.id) + (flags.after ? 1 : 0) : flags.top ? 0 : column.length;
    if (anchor && !column.includes(anchor.id)) throw new UserError('The column changed meanwhile. Try again.');
    const body = { before_id: column[index - 1] ?? null, after_id: column[index] ?? null };
    const moved =
      column.length === 0
        ? issue
        : await this.api.post('/api/issues/{issue}/move', { path: { issue: issue.id }, body });
    this.print(moved, issueSummary);
  }

  /** The ids of the other issues in its column, in order: only as many as hold the new neighbours. */
  private async columnAround({ id, status }: Issue, anchor: Issue | undefined, atBottom: boolean): Promise<string[]> {
    const page = (offset: number, limit: number) => this.api.get('/api/issues', { query: { status, offset, limit } });
    const others: string[] = [];
    for (let offset = atBottom ? Math.max(0, (await page(0, 1)).total - 2) : 0; ;) {
      const { issues, total } = await page(offset, anchor ? 100 : 2);
      others.push(...issues.map((issue) => issue.id).filter((other) => other !== id));
      offset += issues.length;
      if (!anchor || offset >= total || issues.length === 0 || others.slice(0, -1).includes(anchor.id)) return others;
    }
  }
}
