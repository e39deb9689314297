import { Box } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { api, reload, useGet } from '@/api';
import { formatDate } from '@/lib/format';
import { href } from '@/lib/links';
import {
  ActorName,
  common,
  Empty,
  Field,
  FormDialog,
  Input,
  Loaded,
  Page,
  PriorityIcon,
  Table,
  Textarea,
  type FormValues,
} from '@/ui';
import { NewButton, Summary } from '@/ui/parts';
import { PlanPickers, Progress, ProjectStatus, type Plan } from './project-parts';
import { t } from './texts';

export default function ProjectsPage(): ReactNode {
  const projects = useGet('/api/projects', undefined, { select: (answer) => answer.projects });
  const [isCreating, setCreating] = useState(false);
  const create = <NewButton label={t.newProject} onClick={() => setCreating(true)} />;
  return (
    <Page title={t.title} actions={create}>
      <Loaded query={projects} empty={<Empty icon={Box} title={t.empty} hint={t.emptyHint} action={create} />}>
        {(rows) => (
          <Table
            label={t.title}
            rows={rows}
            to={({ id }) => href('projects', id)}
            columns={[
              {
                header: common.name,
                className: 'md:w-2/5',
                cell: ({ title, priority }) => <Summary icon={<PriorityIcon priority={priority} />} name={title} />,
              },
              { header: common.status, secondary: true, cell: ({ status }) => <ProjectStatus status={status} /> },
              {
                header: t.lead,
                secondary: true,
                cell: ({ lead_type, lead_id }) => lead_id && <ActorName type={lead_type} id={lead_id} />,
              },
              {
                header: t.due_date,
                secondary: true,
                className: 'whitespace-nowrap text-muted',
                cell: ({ due_date }) => due_date && formatDate(due_date),
              },
              { header: t.progress, cell: (project) => <Progress project={project} /> },
            ]}
          />
        )}
      </Loaded>
      {isCreating && <NewProjectDialog onClose={() => setCreating(false)} />}
    </Page>
  );
}

function NewProjectDialog({ onClose }: { onClose: () => void }): ReactNode {
  const navigate = useNavigate();
  const [plan, setPlan] = useState<Plan>({ status: 'planned', priority: 'none', lead_type: null, lead_id: null });
  async function create({ text }: FormValues): Promise<void> {
    const { id } = await api.post('/api/projects', {
      body: { ...plan, title: text('title'), description: text('description') || null },
    });
    await reload('/api/projects', '/api/projects/names');
    await navigate(href('projects', id));
  }
  return (
    <FormDialog title={t.newProject} submitLabel={common.create} onSubmit={create} onClose={onClose}>
      <Field label={common.name}>
        <Input name="title" required />
      </Field>
      <Field label={common.description}>
        <Textarea name="description" />
      </Field>
      <PlanPickers plan={plan} onChange={(change) => setPlan({ ...plan, ...change })} />
    </FormDialog>
  );
}
