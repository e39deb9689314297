import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { expect, it } from '@jest/globals';
import { ZipFile } from 'yazl';
import { useCli } from '../support/signed-in-cli.js';
import { useWorld } from '../support/world.js';

const world = useWorld();
const cli = useCli(world);
const save = (name: string, content) => writeFileSync(join(cli.home, name), content);

it('takes JSON inline, from a file and from standard input, and never echoes it when it is wrong', async () => {
  save('env.json', '\uFEFF{\r\n "KEY": "secret"\r\n}\r\n');
  const create = ['agent', 'create', '--name', 'Json', '--runtime-id', cli.team.daemon.runtimeId];
  expect(
    await cli.json(
      ...create,
      '--custom-env-file',
      'env.json',
      '--custom-args',
      '["-v"]',
      '--mcp-config',
      '{"mcpServers":{}}',
    ),
  ).toMatchObject({ custom_env_key_count: 1, custom_args: ['-v'], mcp_config: { mcpServers: {} } });
  expect((await cli.json('agent', 'update', 'Json', '--mcp-config', 'null')).mcp_config).toBeNull();
  await cli.run(['agent', 'env', 'set', 'Json', '--custom-env-stdin'], { input: '{"KEY":"****","MORE":"1"}' });
  expect((await cli.json('agent', 'env', 'get', 'Json')).custom_env).toEqual({ KEY: 'secret', MORE: '1' });
  for (const bad of ['{"KEY": hunter2}', '["hunter2"]', '{"hunter2": 2}']) {
    const { exitCode, stderr } = await cli.run(['agent', 'env', 'set', 'Json', '--custom-env', bad]);
    expect([exitCode, stderr.includes('--custom-env'), stderr.includes('hunter2')]).toEqual([1, true, false]);
  }
});

it('copies an agent with its skills and without its secrets', async () => {
  const skill = await cli.json('skill', 'create', '--name', 'copied');
  await cli.team.agent({
    name: 'Source',
    model: 'big',
    instructions: 'Be brief',
    skill_ids: [skill.id],
    custom_env: { KEY: 'secret' },
  });
  expect(await cli.json('agent', 'copy', 'Source')).toMatchObject({
    name: 'Source (copy)',
    model: 'big',
    instructions: 'Be brief',
    visibility: 'workspace',
    skills: [{ id: skill.id }],
    has_custom_env: false,
  });
  const elsewhere = ['agent', 'copy', 'Source', '--name', 'Far', '--runtime-id', (await cli.team.worker()).runtime_id];
  expect((await cli.run(elsewhere)).stderr).toContain('--model');
  expect(await cli.json(...elsewhere, '--model', '', '--no-skills', '--visibility', 'private')).toMatchObject({
    model: '',
    skills: [],
    visibility: 'private',
  });
});

it('writes a skill and its files exactly as saved, gives it to an agent, and asks before deleting it', async () => {
  save('SKILL.md', '# Review\\n\r\n\r\n');
  const { id, content } = await cli.json('skill', 'create', '--name', 'review', '--content-file', 'SKILL.md');
  expect(content).toBe('# Review\\n\r\n\r\n');
  await cli.json('skill', 'update', 'review', '--description', 'For diffs', '--config', '{"a":1}');
  await cli.json('skill', 'files', 'upsert', 'review', '--path', 'docs/list.md', '--content', 'a\\n');
  expect(await cli.json('skill', 'get', id)).toMatchObject({ config: { a: 1 }, files: [{ content: 'a\\n' }] });
  expect(await cli.text('skill', 'list')).toMatch(/^ID +NAME +DESCRIPTION +CREATED_AT[^]*review +For diffs/);
  await cli.text('skill', 'files', 'delete', 'review', 'docs/list.md');
  expect(await cli.json('skill', 'files', 'list', 'review')).toEqual([]);

  const { name } = await cli.team.agent();
  expect(await cli.json('agent', 'skills', 'add', name, '--skill-ids', 'review')).toMatchObject([{ id }]);
  expect(await cli.json('agent', 'skills', 'remove', name, 'review')).toEqual([]);
  await cli.json('agent', 'skills', 'set', name, '--skill-ids', id);
  expect(await cli.text('agent', 'skills', 'list', name)).toMatch(/review +For diffs +true$/);
  expect(await cli.json('agent', 'skills', 'set', name, '--skill-ids', '')).toEqual([]);

  expect((await cli.run(['skill', 'refresh', id])).exitCode).toBe(5);
  expect(await cli.run(['skill', 'delete', id], { input: 'n\n' })).toMatchObject({ exitCode: 0, stdout: '' });
  expect((await cli.run(['skill', 'delete', id], { input: 'Y\n' })).stdout).toBe(`Deleted skill ${id}.`);
});

it('imports an archive, and prints the body of a conflict', async () => {
  const zip = new ZipFile();
  zip.addBuffer(Buffer.from('---\nname: release\ndescription: Ship it\n---\nSteps'), 'release/SKILL.md');
  zip.end();
  save('release.zip', await buffer(zip.outputStream));
  const command = ['skill', 'import', '--file', 'release.zip'];
  expect(await cli.json(...command)).toMatchObject({ status: 'created', skill: { name: 'release' } });
  const { exitCode, stdout } = await cli.run(command);
  expect([exitCode, JSON.parse(stdout)]).toMatchObject([
    1,
    { status: 'conflict', existing_skill: { name: 'release' } },
  ]);
  expect(await cli.text(...command, '--on-conflict', 'skip', '--output', 'table')).toBe('Skill release was skipped.');
  expect((await cli.run(['skill', 'import', '--url', 'not a url'])).exitCode).toBe(5);
});

it('manages MCP servers, always printing an array without their settings', async () => {
  const [server] = await cli.json('workspace', 'mcp', 'add', 'docs', '--server-config', '{"command":"docs-server"}');
  expect(server).toEqual({ id: expect.any(String), name: 'docs', transport: 'stdio' });
  const renamed = await cli.json('workspace', 'mcp', 'update', 'docs', '--name', 'handbook');
  expect(await cli.json('workspace', 'mcp', 'list')).toEqual(renamed);
  const { name } = await cli.team.agent();
  for (const [verb, enabled] of [
    ['add', true],
    ['disable', false],
    ['enable', true],
  ] as const)
    expect(await cli.json('agent', 'mcp', verb, name, 'handbook')).toEqual([{ ...renamed[0], enabled }]);
  expect(await cli.text('agent', 'mcp', 'list', name)).toMatch(/handbook +stdio +true$/);
  expect(await cli.json('agent', 'mcp', 'remove', name, server.id)).toEqual([]);
  expect(await cli.json('workspace', 'mcp', 'remove', 'handbook')).toEqual({ id: server.id, deleted: true });
});

it('renames a runtime, and manages runtime profiles', async () => {
  await cli.text('runtime', 'rename', cli.team.daemon.runtimeId, 'Build box', '--machine');
  expect((await cli.json('runtime', 'rename', 'build box', '')).custom_name).toBeNull();
  const profile = ['runtime', 'profile'];
  await cli.json(
    ...profile,
    'create',
    '--display-name',
    'Wrapped',
    '--protocol-family',
    'claude',
    '--command-name',
    'wrap',
  );
  await cli.json(...profile, 'update', 'Wrapped', '--enabled=false');
  expect(await cli.text(...profile, 'list')).toMatch(/Wrapped +claude +wrap +false$/);
  await cli.text(...profile, 'delete', 'Wrapped');
  expect(await cli.json(...profile, 'list')).toEqual([]);
});
