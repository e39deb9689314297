import type { Schemas } from '../api/types.js';
import { table } from './table.js';

export const runtimeTable = (runtimes: Schemas['RuntimeDto'][]): string =>
  table(runtimes, {
    ID: (runtime) => runtime.id,
    NAME: (runtime) => runtime.custom_name ?? runtime.name,
    MODE: (runtime) => runtime.runtime_mode,
    PROVIDER: (runtime) => runtime.provider,
    STATUS: (runtime) => runtime.status,
    LAST_SEEN: (runtime) => runtime.last_seen_at,
  });

export const runtimeProfileTable = (profiles: Schemas['RuntimeProfileDto'][]): string =>
  table(profiles, {
    ID: (profile) => profile.id,
    DISPLAY_NAME: (profile) => profile.display_name,
    PROTOCOL_FAMILY: (profile) => profile.protocol_family,
    COMMAND_NAME: (profile) => profile.command_name,
    ENABLED: (profile) => profile.enabled,
  });
