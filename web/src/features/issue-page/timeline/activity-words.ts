import { PRIORITIES, statusName, useActorLookup, useStatuses } from '@/api';
import { formatDate } from '@/lib/format';
import { say, type Text } from '@/lib/i18n';
import { priorityName } from '@/ui';
import { firingWords, pauseWords } from '../../wakeups/timeline-words';

type Details = Record<string, unknown>;

const PLAIN: Record<string, Text> = {
  created: ['created the issue', '创建了任务'],
  description_updated: ['edited the description', '编辑了描述'],
  wakeup_created: ['added a wakeup rule', '添加了唤醒规则'],
  wakeup_timed_out: ['found that a wakeup rule had run out of time', '发现一条唤醒规则已超时'],
  wakeup_checkin: ['checked in', '汇报了进展'],
  squad_leader_evaluated: ['looked at this as squad leader', '以队长身份查看了此任务'],
};

const textOf = (value: unknown): string => (typeof value === 'string' ? value : '');

/** Gives what follows the actor's name, for a timeline's action or an inbox item of the same name. */
export function useActivityWords(): (action: string, details?: Details) => string {
  const [statuses, actorOf] = [useStatuses(), useActorLookup()];

  return (action, details = {}) => {
    const to = textOf(details.to);
    switch (action) {
      case 'status_changed': {
        const status = statuses.find(({ key }) => key === to);
        const name = status ? statusName(status) : to;
        return say([`set the status to ${name}`, `将状态改为「${name}」`]);
      }
      case 'priority_changed': {
        const name = priorityName(PRIORITIES.find((one) => one === to) ?? 'none');
        return say([`set the priority to ${name}`, `将优先级改为「${name}」`]);
      }
      case 'title_changed':
        return say([`renamed it to “${to}”`, `将标题改为「${to}」`]);
      case 'start_date_changed':
      case 'due_date_changed': {
        const field = say(action === 'due_date_changed' ? ['due date', '截止日期'] : ['start date', '开始日期']);
        if (!to) return say([`removed the ${field}`, `移除了${field}`]);
        return say([`set the ${field} to ${formatDate(to)}`, `将${field}设为 ${formatDate(to)}`]);
      }
      case 'assignee_changed': {
        const id = textOf(details.to_id ?? details.new_assignee_id);
        const { name } = actorOf(textOf(details.to_type ?? details.new_assignee_type), id);
        return say(id ? [`assigned it to ${name}`, `将任务指派给 ${name}`] : ['removed the assignee', '移除了负责人']);
      }
      case 'wakeup_triggered':
        return firingWords(details);
      case 'wakeup_paused':
        return pauseWords(details);
      default: {
        const words = PLAIN[action] ? say(PLAIN[action]) : action.replaceAll('_', ' ');
        const remark = textOf(details.note ?? details.reason);
        return remark ? `${words}: ${remark}` : words;
      }
    }
  };
}
