import { Flags } from '@oclif/core';
import { issuePath } from '../../../api/references.js';
import { ApiCommand } from '../../../command/api-command.js';
import { choiceFlag, issueArg, outputFlag } from '../../../command/flags.js';
import { metadataKeyFlag, metadataValueFrom } from '../../../command/metadata-values.js';
import { UserError } from '../../../errors.js';
import { metadataTable } from '../../../views/issues.js';

export default class IssueMetadataSet extends ApiCommand {
  static override summary = 'Keep a value on an issue, for scripts and later runs';
  static override examples = [
    'multica issue metadata set ACME-12 --key pr --value 42',
    'multica issue metadata set ACME-12 --key version --value 1.10 --type string',
  ];
  static override args = { issue: issueArg };
  static override flags = {
    key: metadataKeyFlag,
    value: Flags.string({ description: 'Required. A number, true or false keeps its type' }),
    type: choiceFlag(['string', 'number', 'bool'])(),
    output: outputFlag('table'),
  };

  async run(): Promise<void> {
    const { args, flags } = this.read(IssueMetadataSet);
    if (flags.value === undefined) throw new UserError('--value is required.');
    const { metadata } = await this.api.put('/api/issues/{issue}/metadata/{key}', {
      path: { ...issuePath(args.issue), key: flags.key },
      body: { value: metadataValueFrom(flags.value, flags.type) },
    });
    this.print(metadata, metadataTable);
  }
}
