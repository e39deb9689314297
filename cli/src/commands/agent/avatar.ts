import { Flags } from '@oclif/core';
import { idOf } from '../../api/directory.js';
import { upload } from '../../api/transfer.js';
import { ApiCommand } from '../../command/api-command.js';
import { agentArg, outputFlag } from '../../command/flags.js';
import { fileToUpload } from '../../command/local-file.js';
import { UserError } from '../../errors.js';
import { oneLine } from '../../views/table.js';

export default class AgentAvatar extends ApiCommand {
  static override summary = "Set an agent's picture";
  static override examples = ['multica agent avatar Ada --file ada.png'];
  static override args = { agent: agentArg };
  static override flags = {
    file: Flags.string({ required: true, helpValue: 'PATH', description: 'A PNG, JPEG, GIF or WebP image' }),
    output: outputFlag('json'),
  };

  async run(): Promise<void> {
    const { args, flags } = this.read(AgentAvatar);
    if (!/\.(png|jpe?g|gif|webp)$/i.test(flags.file))
      throw new UserError(`${flags.file} is not a PNG, JPEG, GIF or WebP image.`);
    const file = fileToUpload(flags.file, true);
    const agent = await this.api.get('/api/agents/{id}', { path: { id: await idOf(this.api, 'agent', args.agent) } });
    const { id, url: avatar_url } = await upload(this.api, '/api/upload-file', file);
    await this.api.put('/api/agents/{id}', { path: { id: agent.id }, body: { avatar_url } });
    this.print({ id, agent_id: agent.id, avatar_url }, () => `${oneLine(agent.name)} has a new picture.`);
  }
}
