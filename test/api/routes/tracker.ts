import { upload } from '../../support/upload.js';
import { CREATE, MEMBERS_ONLY, OWNERS_ONLY, PERSONAL, READ, sending, the } from '../../support/route-access.js';

const DELETE = '401 404 204 204';
/** Another person's item is no item at all. */
const OWN_ITEM = '401 404 404 403';

const repo = (name: string) => ({
  resource_type: 'github_repo',
  resource_ref: { url: `https://git.example/${name}.git` },
});
const resource = (body?) => (things) => ({ id: things.project.id, resourceId: things.project.resources[0].id, body });
const searching = () => ({ query: '?q=issue' });

export async function furnish({ team, issue, other }) {
  const { owner } = team;
  await team.update(issue, { priority: 'low' }, other);
  const [label, status, property, project, attachment, [item]] = await Promise.all([
    owner.post('/api/labels', { name: 'Bug', color: 'ff0000' }),
    owner.post('/api/issue-statuses', { name: 'QA', category: 'in_review' }),
    owner.post('/api/properties', { name: 'Size', type: 'number' }),
    owner.post('/api/projects', { title: 'Launch', resources: [repo('app')] }),
    upload(owner, 'notes.txt', 'Notes', { issue_id: issue.id }),
    owner.get('/api/inbox?limit=1'),
  ]);
  return { label, status, property, project, attachment, item };
}

export const ROUTES = {
  queryIssues: [READ],
  searchIssues: [READ, searching],
  getIssueContext: [READ],
  moveIssue: [READ, sending({ before_id: null, after_id: null })],
  listChildren: [READ],
  listChildrenOfMany: [READ],
  getChildProgress: [READ],
  listPullRequests: [READ],
  unsubscribeFromSubtree: [READ],

  getMetadata: [READ],
  setMetadata: [READ, () => ({ key: 'pr', body: { value: 1 } })],
  deleteMetadata: [READ, () => ({ key: 'pr' })],

  listLabels: [READ],
  createLabel: [CREATE, sending({ name: 'New', color: '00ff00' })],
  getLabel: [READ, the('label')],
  updateLabel: [READ, the('label', { name: 'New' })],
  deleteLabel: [DELETE, the('label')],
  listIssueLabels: [READ],
  attachLabel: [READ, ({ label }) => ({ body: { label_id: label.id } })],
  detachLabel: [READ, the('label')],

  listStatuses: [READ],
  createStatus: [OWNERS_ONLY, sending({ name: 'New', category: 'todo' })],
  updateStatus: [OWNERS_ONLY, the('status', { name: 'New' })],

  listProperties: [READ],
  createProperty: [OWNERS_ONLY, sending({ name: 'New', type: 'text' })],
  getProperty: [READ, the('property')],
  updateProperty: [OWNERS_ONLY, the('property', { name: 'New' })],
  setIssueProperty: [READ, the('property', { value: 3 })],
  unsetIssueProperty: [READ, the('property')],

  listProjects: [READ],
  listProjectNames: [READ],
  searchProjects: [READ, searching],
  createProject: [CREATE, sending({ title: 'New' })],
  getProject: [READ, the('project')],
  updateProject: [READ, the('project', { title: 'New' })],
  deleteProject: [OWNERS_ONLY, the('project')],
  listResources: [READ, the('project')],
  createResource: [CREATE, ({ project }) => ({ id: project.id, body: repo('new') })],
  updateResource: [READ, resource({ label: 'New' })],
  deleteResource: [DELETE, resource()],

  resolveComment: [READ, the('comment')],
  unresolveComment: [READ, the('comment')],
  reactToIssue: [CREATE, sending({ emoji: '👍' })],
  removeIssueReaction: [DELETE, sending({ emoji: '👍' })],
  reactToComment: [CREATE, the('comment', { emoji: '👍' })],
  removeCommentReaction: [DELETE, the('comment', { emoji: '👍' })],

  // Those who may upload are told that this is no form.
  uploadFile: ['401 404 400 400'],
  listAttachments: [READ],
  getAttachment: [READ, the('attachment')],
  downloadAttachment: [READ, the('attachment')],
  downloadUpload: [READ, the('attachment')],
  downloadSigned: ['403 403 403 403', the('attachment')],
  previewAttachment: [READ, the('attachment')],
  deleteAttachment: [OWNERS_ONLY, the('attachment')],

  listArchivedInbox: [MEMBERS_ONLY],
  summariseUnread: [PERSONAL],
  markRead: [OWN_ITEM, the('item')],
  markUnread: [OWN_ITEM, the('item')],
  archiveInboxItem: [OWN_ITEM, the('item')],
  unarchiveInboxItem: [OWN_ITEM, the('item')],
  markManyRead: [MEMBERS_ONLY, () => ({ body: { item_ids: [] } })],
  archiveMany: [MEMBERS_ONLY, () => ({ body: { item_ids: [] } })],
  markAllRead: [MEMBERS_ONLY],
  archiveAll: [MEMBERS_ONLY],
  archiveAllRead: [MEMBERS_ONLY],
  archiveCompleted: [MEMBERS_ONLY],
  getPreferences: [MEMBERS_ONLY],
  replacePreferences: [MEMBERS_ONLY, sending({ preferences: {} })],
  updatePreferences: [MEMBERS_ONLY, sending({ preferences: {} })],
};
