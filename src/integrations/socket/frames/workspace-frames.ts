import { showing, type Rules } from './rules.js';

export const workspaceFrames: Rules = {
  'workspace:updated': showing('workspace'),
  'member:added': showing('member'),
  'member:updated': showing('member'),
  'member:removed': ({ type, workspace_id, payload: { member_id, user_id } }) => [
    { type, payload: { member_id, user_id, workspace_id } },
  ],
  'invitation:accepted': async ({ type, actor_id, payload: { invitation_id } }, views) => {
    const member = actor_id ? await views.memberByUser(actor_id) : undefined;
    return [member && { type, payload: { invitation_id, member } }];
  },
  'invitation:declined': ({ type, payload: { invitation_id, invitee_email } }) => [
    { type, payload: { invitation_id, invitee_email } },
  ],
};
