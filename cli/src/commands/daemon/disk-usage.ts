import { Flags } from '@oclif/core';
import { BaseCommand } from '../../command/base-command.js';
import { outputFlag } from '../../command/flags.js';
import { Profile } from '../../config/profile.js';
import { diskUsage } from '../../daemon/environments/disk-usage.js';
import { profileNames } from '../../daemon/profile-names.js';
import { daemonFlags, workspacesRootOf } from '../../daemon/settings.js';
import { minute, table } from '../../views/table.js';

const size = (bytes: number): string => `${(bytes / 1024 / 1024).toFixed(1)} MiB`;
const sum = (rows: { size_bytes: number }[]): number => rows.reduce((total, row) => total + row.size_bytes, 0);

export default class DaemonDiskUsage extends BaseCommand {
  static override summary = "Show how much disk the runs' folders take";
  static override examples = ['multica daemon disk-usage --top 10', 'multica daemon disk-usage --by-workspace'];
  static override flags = {
    'by-task': Flags.boolean({ description: 'A row for each folder, which is the default' }),
    'by-workspace': Flags.boolean({ exclusive: ['by-task'], description: 'A row for each workspace' }),
    top: Flags.integer({ min: 1, description: 'Only this many of the largest' }),
    'workspaces-root': daemonFlags['workspaces-root'],
    'all-profiles': Flags.boolean({ exclusive: ['workspaces-root'], description: "Count every profile's folders" }),
    output: outputFlag('table'),
  };

  async run(): Promise<void> {
    const { flags } = this.read(DaemonDiskUsage);
    const profiles = flags['all-profiles'] ? ['', ...profileNames()].map((name) => new Profile(name)) : [this.profile];
    const roots = [...new Set(profiles.map((profile) => workspacesRootOf(profile, flags['workspaces-root'])))];
    const { tasks: all, repo_cache_bytes } = diskUsage(roots);
    const workspaces = [...new Set(all.map((task) => task.workspace_id))]
      .map((workspace_id) => {
        const own = all.filter((task) => task.workspace_id === workspace_id);
        return { workspace_id, task_count: own.length, size_bytes: sum(own) };
      })
      .sort((a, b) => b.size_bytes - a.size_bytes)
      .slice(0, flags.top);
    const [tasks, total_bytes] = [all.slice(0, flags.top), sum(all) + repo_cache_bytes];

    this.print({ roots, total_bytes, repo_cache_bytes, workspaces, tasks }, () =>
      flags['by-workspace']
        ? table(workspaces, {
            WORKSPACE: (row) => row.workspace_id,
            TASKS: (row) => row.task_count,
            SIZE: (row) => size(row.size_bytes),
          })
        : table(tasks, {
            PATH: (row) => row.path,
            'LAST USED': (row) => minute(row.last_used_at),
            SIZE: (row) => size(row.size_bytes),
          }),
    );
    this.say(`${size(total_bytes)} in all, of which repository caches take ${size(repo_cache_bytes)}.`);
  }
}
