import { FileText, List, SquarePen } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useNavigate, useParams } from 'react-router';
import { api, reload, useAction, useGet, useSession, type Project, type Schemas } from '@/api';
import { Slot } from '@/app/slot';
import { TextSection } from '@/features/editor/text-section';
import { IssueBrowser, openNewIssue } from '@/features/issues';
import { useUrlState } from '@/lib/hooks';
import { formatDate } from '@/lib/format';
import { href } from '@/lib/links';
import { common, Field, FormDialog, IconButton, Input, Loaded, Page, Segmented } from '@/ui';
import { RowMenu } from '@/ui/row-menu';
import { PlanPickers, Progress } from './project-parts';
import { Resources } from './resources';
import { t } from './texts';

const DATES = ['start_date', 'due_date'] as const;

const update = ({ id }: Project, body: Schemas['UpdateProjectDto']): Promise<void> =>
  api.put('/api/projects/{id}', { path: { id }, body }).then(() => reload('/api/projects*'));

export default function ProjectPage(): ReactNode {
  const { id = '' } = useParams();
  const query = useGet('/api/projects/{id}', { path: { id } });
  const [tab, setTab] = useUrlState<'issues' | 'details'>('tab', 'issues');
  const actions = query.data && (
    <>
      <span className="mr-2 max-md:hidden">
        <Progress project={query.data} />
      </span>
      <Segmented
        label={common.project}
        value={tab}
        onChange={setTab}
        options={[
          { value: 'issues', label: t.issues, icon: List },
          { value: 'details', label: t.details, icon: FileText },
        ]}
      />
      <IconButton icon={SquarePen} label={t.newIssue} onClick={() => openNewIssue({ project_id: id })} />
      <Actions project={query.data} />
    </>
  );
  return (
    <Page
      title={query.data?.title ?? t.title}
      parents={[{ label: t.title, to: href('projects') }]}
      width={tab === 'details' ? 'narrow' : 'full'}
      actions={actions}
    >
      <Loaded query={query}>
        {(project) =>
          tab === 'details' ? (
            <About project={project} />
          ) : (
            <IssueBrowser scope={{ project_id: id }} defaultView="list" />
          )
        }
      </Loaded>
    </Page>
  );
}

function Actions({ project }: { project: Project }): ReactNode {
  const [[isEditing, setEditing], navigate, { isAdmin }] = [useState(false), useNavigate(), useSession()];
  async function remove(): Promise<void> {
    await api.delete('/api/projects/{id}', { path: { id: project.id } });
    await navigate(href('projects'));
    await reload('/api/projects', '/api/projects/names');
  }
  return (
    <>
      <RowMenu
        name={project.title}
        onEdit={() => setEditing(true)}
        deleting={isAdmin && { consequence: t.deleteHint, run: remove }}
      />
      {isEditing && (
        <FormDialog
          title={t.edit}
          size="sm"
          onSubmit={({ text }) =>
            update(project, {
              title: text('title'),
              start_date: text('start_date') || null,
              due_date: text('due_date') || null,
            })
          }
          onClose={() => setEditing(false)}
        >
          <Field label={common.name}>
            <Input name="title" required defaultValue={project.title} />
          </Field>
          <div className="grid grid-cols-2 gap-4">
            {DATES.map((name) => (
              <Field key={name} label={t[name]}>
                <Input name={name} type="date" defaultValue={project[name] ?? ''} />
              </Field>
            ))}
          </div>
        </FormDialog>
      )}
    </>
  );
}

function About({ project }: { project: Project }): ReactNode {
  const change = useAction((body: Schemas['UpdateProjectDto']) => update(project, body));
  return (
    <>
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
        <PlanPickers plan={project} onChange={change.mutate} />
        {DATES.map(
          (name) =>
            project[name] && (
              <span key={name} className="text-muted">
                {t[name]} {formatDate(project[name])}
              </span>
            ),
        )}
      </div>
      <TextSection
        title={common.description}
        text={project.description ?? ''}
        empty={t.noDescription}
        draftKey={`project.${project.id}`}
        onSave={(description) => update(project, { description })}
      />
      <Resources projectId={project.id} />
      <Slot name="project-page" project={project} />
    </>
  );
}
