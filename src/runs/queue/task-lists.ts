import { byId, unique } from '../../platform/collections.js';
import { sql, type Queryable, type Sql } from '../../platform/database/sql.js';
import { usageOfTasks } from '../usage/usage.js';
import { taskView, type PersonDto, type TaskDto } from './task.dto.js';
import { TASK_COLUMNS, type Task } from './task.js';

/** Tasks as people read them: newest first, with names and usage. */
export async function listTasks(db: Queryable, condition: Sql): Promise<TaskDto[]> {
  const tasks = await db.rows<Task>(sql`
    SELECT ${TASK_COLUMNS} FROM agent_task_queue t WHERE ${condition} ORDER BY t.created_at DESC, t.id DESC`);
  if (tasks.length === 0) return [];

  const userIds = unique(tasks.map((task) => task.attribution.accountable_id));
  const [people, usage] = await Promise.all([
    db.rows<PersonDto>(sql`SELECT id, name, email FROM users WHERE id = ANY(${userIds}::uuid[])`).then(byId),
    usageOfTasks(
      db,
      tasks.map((task) => task.id),
    ),
  ]);
  return tasks.map((task) => ({ ...taskView(task, people), usage: usage.get(task.id) }));
}
