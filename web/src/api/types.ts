import type { Schemas } from '../../../cli/src/api/types';

export type { Answer, Inputs, Method, PathFor, Schemas } from '../../../cli/src/api/types';
export type { Agent, Comment, Issue, Label, Squad, Task, Workspace } from '../../../cli/src/api/types';
export type { paths } from '../../../cli/src/generated/api';
export { isFinished } from '../../../cli/src/api/types';
export * from '../../../cli/src/generated/choices';

export type Attachment = Schemas['AttachmentDto'];
export type Member = Schemas['MemberDto'];
export type Priority = Schemas['IssueDto']['priority'];
export type Project = Schemas['ProjectDto'];
export type Runtime = Schemas['RuntimeDto'];
export type Status = Schemas['StatusDto'];
export type TaskMessage = Schemas['TaskMessageDto'];
export type User = Schemas['UserDto'];
