import type { MigrationInterface, QueryRunner } from 'typeorm';

export class CreateTracker1798761600004 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      -- Projections. No foreign key has an action here: only projectors change these rows.
      -- The keys to issues are deferred, so that the projectors of one event may run in any order.

      CREATE TABLE issues (
        id uuid PRIMARY KEY,
        workspace_id uuid NOT NULL REFERENCES workspaces,
        number integer NOT NULL,
        title text NOT NULL,
        title_key text NOT NULL,
        description text,
        status text NOT NULL,
        priority text NOT NULL CHECK (priority IN ('urgent', 'high', 'medium', 'low', 'none')),
        assignee_type text CHECK (assignee_type IN ('member', 'agent', 'squad')),
        assignee_id uuid,
        creator_type text NOT NULL CHECK (creator_type IN ('member', 'agent')),
        creator_id uuid NOT NULL,
        source_task_id uuid,
        parent_issue_id uuid REFERENCES issues,
        position double precision NOT NULL,
        stage integer CHECK (stage >= 1),
        start_date date,
        due_date date,
        revision integer NOT NULL,
        created_at timestamptz NOT NULL,
        updated_at timestamptz NOT NULL,
        last_activity_at timestamptz NOT NULL,
        UNIQUE (workspace_id, number),
        CHECK ((assignee_type IS NULL) = (assignee_id IS NULL))
      ) WITH (fillfactor = 90);
      CREATE INDEX issues_in_board_order ON issues (workspace_id, position, number DESC);
      CREATE INDEX issues_by_status ON issues (workspace_id, status, position);
      CREATE INDEX issues_by_title ON issues (title_key);
      CREATE INDEX issues_by_assignee ON issues (assignee_id) WHERE assignee_id IS NOT NULL;
      CREATE INDEX issues_by_parent ON issues (parent_issue_id) WHERE parent_issue_id IS NOT NULL;

      CREATE TABLE comments (
        id uuid PRIMARY KEY,
        issue_id uuid NOT NULL REFERENCES issues INITIALLY DEFERRED,
        parent_id uuid REFERENCES comments,
        thread_id uuid NOT NULL,
        type text NOT NULL CHECK (type IN ('comment', 'progress_update', 'status_change', 'system')),
        author_type text NOT NULL CHECK (author_type IN ('member', 'agent', 'system')),
        author_id uuid,
        source_task_id uuid,
        content text NOT NULL,
        mentions jsonb NOT NULL,
        -- When the text was last written, and by which member if that was not its author.
        written_at timestamptz NOT NULL,
        rewritten_by uuid,
        revision integer NOT NULL,
        created_at timestamptz NOT NULL,
        updated_at timestamptz NOT NULL,
        CHECK ((parent_id IS NULL) = (thread_id = id))
      );
      CREATE INDEX comments_of_issue ON comments (issue_id, created_at, id);
      CREATE INDEX replies_in_thread ON comments (thread_id, created_at, id) WHERE parent_id IS NOT NULL;
      CREATE INDEX replies_by_parent ON comments (parent_id) WHERE parent_id IS NOT NULL;
      CREATE INDEX agent_comments_in_thread ON comments (thread_id, created_at) WHERE author_type = 'agent';

      CREATE TABLE subscriptions (
        issue_id uuid NOT NULL REFERENCES issues INITIALLY DEFERRED,
        user_id uuid NOT NULL,
        user_type text NOT NULL CHECK (user_type IN ('member', 'agent')),
        reason text NOT NULL,
        -- The row outlives an unsubscribe, so that no automatic reason brings the person back.
        active boolean NOT NULL,
        created_at timestamptz NOT NULL,
        PRIMARY KEY (issue_id, user_id)
      );

      CREATE INDEX subscriptions_of_user ON subscriptions (user_id);

      CREATE TABLE activities (
        id uuid NOT NULL,
        issue_id uuid NOT NULL REFERENCES issues INITIALLY DEFERRED,
        actor_type text NOT NULL,
        actor_id uuid,
        action text NOT NULL,
        details jsonb NOT NULL,
        created_at timestamptz NOT NULL,
        PRIMARY KEY (issue_id, created_at, id)
      );

      -- Ordinary tables.

      CREATE TABLE issue_counters (
        workspace_id uuid PRIMARY KEY REFERENCES workspaces ON DELETE CASCADE,
        last_number integer NOT NULL
      );

      CREATE TABLE inbox_items (
        id uuid PRIMARY KEY,
        workspace_id uuid NOT NULL,
        recipient_id uuid NOT NULL,
        event_id uuid NOT NULL,
        issue_id uuid REFERENCES issues ON DELETE CASCADE,
        type text NOT NULL,
        severity text NOT NULL,
        title text NOT NULL,
        body text,
        actor_type text,
        actor_id uuid,
        details jsonb NOT NULL,
        read boolean NOT NULL DEFAULT false,
        archived boolean NOT NULL DEFAULT false,
        created_at timestamptz NOT NULL,
        CONSTRAINT told_once UNIQUE (issue_id, event_id, recipient_id, type)
      );
      CREATE INDEX inbox_of_member ON inbox_items (recipient_id, workspace_id, archived, created_at);
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE inbox_items, issue_counters, activities, subscriptions, comments, issues');
  }
}
