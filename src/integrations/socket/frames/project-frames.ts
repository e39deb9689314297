import type { Recorded } from '../../../platform/events/event.js';
import { deletionOf, showing, type Frames, type Rules } from './rules.js';
import type { Views } from './views.js';

async function resourceChanged(
  { type, stream_id, payload }: Recorded<'project_resource:created' | 'project_resource:updated'>,
  views: Views,
): Promise<Frames> {
  const resource = await views.resource(payload.resource_id);
  return [resource && { type, payload: { project_id: stream_id, resource } }];
}

const statusChanged = ({ type, stream_id }: Recorded): Frames => [{ type, payload: { issue_status_id: stream_id } }];

/** Projects, and the other things that issues refer to. */
export const projectFrames: Rules = {
  'project:created': showing('project'),
  'project:updated': showing('project'),
  'project:deleted': deletionOf('project'),
  'project_resource:created': resourceChanged,
  'project_resource:updated': resourceChanged,
  'project_resource:deleted': ({ type, stream_id, payload: { resource_id } }) => [
    { type, payload: { project_id: stream_id, resource_id } },
  ],
  'label:created': showing('label'),
  'label:updated': showing('label'),
  'label:deleted': deletionOf('label'),
  'property:created': showing('property'),
  'property:updated': showing('property'),
  'issue_status:created': statusChanged,
  'issue_status:updated': statusChanged,
};
