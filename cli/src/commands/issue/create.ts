import { Flags } from '@oclif/core';
import { labelIdOf } from '../../api/lookups.js';
import { ApiCommand } from '../../command/api-command.js';
import { attachmentFlag, attachmentsFrom, withUploads } from '../../command/attachments.js';
import { outputFlag } from '../../command/flags.js';
import { issueFieldFlags, issueFieldsFrom } from '../../command/issue-fields.js';
import { messageOf } from '../../errors.js';
import { issueSummary } from '../../views/issues.js';

export default class IssueCreate extends ApiCommand {
  static override summary = 'File an issue';
  static override examples = [
    'multica issue create --title "The login page hangs" --assignee Ada --attachment trace.log',
  ];
  static override flags = {
    title: Flags.string({ required: true }),
    ...issueFieldFlags,
    'allow-duplicate': Flags.boolean({ description: 'File it even if an open issue has the same title' }),
    attachment: attachmentFlag,
    'attachment-id': Flags.string({
      multiple: true,
      delimiter: ',',
      helpValue: 'ID',
      description: 'A file that is already uploaded',
    }),
    label: Flags.string({ multiple: true, delimiter: ',', helpValue: 'LABEL', description: "A label's name or id" }),
    output: outputFlag('json'),
  };

  async run(): Promise<void> {
    const { flags } = this.read(IssueCreate);
    const files = attachmentsFrom(flags, (text) => this.say(text));
    const body = {
      ...(await issueFieldsFrom(this.api, flags)),
      title: flags.title,
      allow_duplicate: flags['allow-duplicate'],
      label_ids: await Promise.all((flags.label ?? []).map((label) => labelIdOf(this.api, label))),
    };
    const issue = await withUploads(
      this.api,
      files,
      (ids) =>
        this.api.post('/api/issues', {
          body: { ...body, attachment_ids: [...(flags['attachment-id'] ?? []), ...ids] },
        }),
      ({ path }, error) => this.say(`${path} was not attached. ${messageOf(error)}`),
    );
    this.print(issue, issueSummary);
  }
}
