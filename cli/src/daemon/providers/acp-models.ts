import { greet, loadSdk, streamOf, type AcpCli, type Opened } from './acp-connection.js';
import type { Model, Turn } from './provider.js';

/** The protocol names the models only when a session opens. */
export async function listAcpModels(cli: AcpCli, { cwd, launch }: Pick<Turn, 'cwd' | 'launch'>): Promise<Model[]> {
  const { client } = await loadSdk();
  const stream = streamOf(await launch(cli.args, cli.variables));
  const { configOptions, models }: Opened = await client({ name: 'multica' }).connectWith(stream, async (agent) => {
    await greet(agent, cli);
    return agent.request('session/new', { cwd, mcpServers: [] });
  });
  const option = configOptions?.find(({ category }) => category === 'model');
  if (option?.type !== 'select')
    return (models?.availableModels ?? []).map(({ modelId: id, name }) => ({
      id,
      label: name,
      default: id === models?.currentModelId,
    }));
  return option.options
    .flatMap((entry) => ('group' in entry ? entry.options : [entry]))
    .map(({ value: id, name }) => ({ id, label: name, default: id === option.currentValue }));
}
