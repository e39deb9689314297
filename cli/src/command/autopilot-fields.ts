import { Args, Flags, type Interfaces } from '@oclif/core';
import type { Api } from '../api/api.js';
import { idOf } from '../api/directory.js';
import { projectIdOf } from '../api/lookups.js';
import type { Schemas } from '../api/types.js';
import { choiceFlag, numberFlag } from './flags.js';
import { readText, textFlags } from './text-input.js';

export const autopilotArg = Args.string({ required: true, description: "The autopilot's title or id" });

export const triggerArg = Args.string({ required: true, description: "The trigger's label or id" });

export const deliveryArg = Args.string({ required: true, description: "The delivery's id" });

export const modeFlag = choiceFlag(['create_issue', 'run_only'] as const);

export const autopilotStatusFlag = choiceFlag(['active', 'paused', 'archived'] as const);

export const pageFlags = {
  limit: numberFlag({ default: 20, description: 'At most 100' }),
  offset: numberFlag({ description: 'How many to skip' }),
};

export const autopilotFlags = {
  agent: Flags.string({ helpValue: 'NAME', exclusive: ['squad'], description: 'The agent that it starts' }),
  squad: Flags.string({ helpValue: 'NAME', description: 'Or the squad whose leader it starts' }),
  ...textFlags('description', 'The instructions'),
  description: Flags.string({ exclusive: ['description-stdin', 'description-file'], description: 'The instructions' }),
  project: Flags.string({ description: 'The project of its issues and runs; empty for none' }),
  'issue-title-template': Flags.string({ helpValue: 'TEXT', description: '{{date}} is the day of the firing' }),
  subscriber: Flags.string({ multiple: true, helpValue: 'NAME', description: 'A member who follows its issues' }),
  priority: Flags.string({ description: 'Ignored: its issues have no priority' }),
};

export async function autopilotFieldsFrom(
  api: Api,
  flags: Interfaces.InferredFlags<typeof autopilotFlags>,
): Promise<Schemas['UpdateAutopilotDto']> {
  const [assignee_type, assignee] = flags.squad ? (['squad', flags.squad] as const) : (['agent', flags.agent] as const);
  const subscribers = flags.subscriber?.map(async (name) => ({
    user_type: 'member' as const,
    user_id: await idOf(api, 'member', name),
  }));
  return {
    subscribers: subscribers && (await Promise.all(subscribers)),
    description: flags.description ?? (await readText(flags, 'description')),
    issue_title_template: flags['issue-title-template'],
    project_id: flags.project ? await projectIdOf(api, flags.project) : flags.project === '' ? null : undefined,
    ...(assignee && { assignee_type, assignee_id: await idOf(api, assignee_type, assignee) }),
  };
}

export const triggerFlags = {
  cron: Flags.string({ helpValue: 'EXPRESSION', description: 'Minute, hour, day of month, month, day of week' }),
  timezone: Flags.string({ helpValue: 'ZONE', description: 'Such as Europe/Paris; UTC unless given' }),
  label: Flags.string(),
  provider: choiceFlag(['generic', 'github'] as const)({ description: "A webhook's sender" }),
  event: Flags.string({
    multiple: true,
    helpValue: 'EVENT[:ACTION,...]',
    description: 'Accept only these events, such as issues:opened,reopened; empty for all',
  }),
  'signing-secret-stdin': Flags.boolean({ description: "Read a webhook's signing secret from standard input" }),
  'signing-secret-file': Flags.string({ helpValue: 'PATH', description: 'Read it from a file' }),
};

export async function triggerFieldsFrom(
  flags: Interfaces.InferredFlags<typeof triggerFlags>,
): Promise<Schemas['UpdateAutopilotTriggerDto']> {
  return {
    cron_expression: flags.cron,
    timezone: flags.timezone,
    label: flags.label,
    provider: flags.provider,
    event_filters: flags.event?.filter(Boolean).map((filter) => {
      const [event = '', ...actions] = filter.split(':');
      return { event, actions: actions.join(':').match(/[^,\s]([^,]*[^,\s])?/g) ?? [] };
    }),
    signing_secret: (await readText({ ...flags, 'allow-external-file': true }, 'signing-secret'))?.trim(),
  };
}
