import { Copy, Link as LinkIcon, PanelRight, Trash2 } from 'lucide-react';
import { useEffect, useMemo, type ReactNode } from 'react';
import { api, type Issue } from '@/api';
import { href } from '@/lib/links';
import { createStore } from '@/lib/store';
import { common, confirm, copyText, cx, IconButton, Menu, MenuItem, MenuSeparator } from '@/ui';
import { Head } from './head/head';
import { Sidebar } from './sidebar/sidebar';
import { t } from './texts';
import { Timeline } from './timeline/timeline';

/** Where it has no room beside the timeline, whether the sidebar is drawn over it. */
const sidebarOver = createStore(false);

/** An issue with its timeline and sidebar. It lays itself out by the width of the `@container` around it. */
export function IssueView({ issue, focus }: { issue: Issue; focus?: string }): ReactNode {
  const isOver = sidebarOver.use();
  useEffect(() => () => sidebarOver.set(false), []);
  const head = useMemo(() => <Head issue={issue} />, [issue]);
  return (
    <div className="relative flex min-h-0 flex-1">
      <Timeline issue={issue} focus={focus} head={head} />
      <aside
        aria-label={t.details}
        className={cx(
          'w-76 max-w-full shrink-0 overflow-y-auto border-l bg-surface',
          isOver ? 'inset-y-0 right-0 z-10 @max-4xl:absolute @max-4xl:shadow-float' : '@max-4xl:hidden',
        )}
      >
        <Sidebar issue={issue} />
      </aside>
    </div>
  );
}

export function IssueActions({ issue, onDeleted }: { issue: Issue; onDeleted: () => void }): ReactNode {
  const isOver = sidebarOver.use();
  const remove = async (): Promise<void> => {
    await api.delete('/api/issues/{issue}', { path: { issue: issue.id } });
    onDeleted();
  };
  return (
    <>
      <IconButton
        icon={PanelRight}
        label={t.details}
        aria-pressed={isOver}
        className="@4xl:hidden"
        onClick={() => sidebarOver.set(!isOver)}
      />
      <Menu label={t.issueActions}>
        <MenuItem icon={LinkIcon} onSelect={() => void copyText(location.origin + href('issues', issue.identifier))}>
          {t.copyLink}
        </MenuItem>
        <MenuItem icon={Copy} onSelect={() => void copyText(issue.identifier)}>
          {t.copyKey(issue.identifier)}
        </MenuItem>
        <MenuSeparator />
        <MenuItem
          icon={Trash2}
          danger
          onSelect={() =>
            confirm({
              title: t.deleteIssue(issue.identifier),
              description: t.deleteIssueHint,
              action: common.delete,
              run: remove,
            })
          }
        >
          {common.delete}
        </MenuItem>
      </Menu>
    </>
  );
}
