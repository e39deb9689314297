import type { MigrationInterface, QueryRunner } from 'typeorm';

export class CreateTracker1798761600004 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE EXTENSION IF NOT EXISTS pg_trgm;

      -- What issues refer to.

      CREATE TABLE projects (
        id uuid PRIMARY KEY,
        workspace_id uuid NOT NULL REFERENCES workspaces ON DELETE CASCADE,
        title text NOT NULL,
        description text,
        icon text,
        status text NOT NULL CHECK (status IN ('planned', 'in_progress', 'paused', 'completed', 'cancelled')),
        priority text NOT NULL,
        lead_type text CHECK (lead_type IN ('member', 'agent')),
        lead_id uuid,
        start_date date,
        due_date date,
        created_at timestamptz NOT NULL,
        updated_at timestamptz NOT NULL,
        CHECK ((lead_type IS NULL) = (lead_id IS NULL))
      );
      CREATE INDEX projects_of_workspace ON projects (workspace_id);

      CREATE TABLE project_resources (
        id uuid PRIMARY KEY,
        workspace_id uuid NOT NULL,
        project_id uuid NOT NULL REFERENCES projects ON DELETE CASCADE,
        resource_type text NOT NULL CHECK (resource_type IN ('github_repo', 'local_directory')),
        resource_ref jsonb NOT NULL,
        label text,
        position integer NOT NULL,
        created_by uuid NOT NULL,
        created_at timestamptz NOT NULL,
        updated_at timestamptz NOT NULL
      );
      -- A project has each repository reference once, and one directory on each machine.
      CREATE UNIQUE INDEX resource_once ON project_resources
        (project_id, resource_type, md5(coalesce(resource_ref ->> 'daemon_id', resource_ref::text)));

      CREATE TABLE labels (
        id uuid PRIMARY KEY,
        workspace_id uuid NOT NULL REFERENCES workspaces ON DELETE CASCADE,
        resource_type text NOT NULL CHECK (resource_type IN ('issue', 'agent', 'skill')),
        name text NOT NULL,
        name_key text NOT NULL,
        description text NOT NULL,
        color text NOT NULL,
        usage_count integer NOT NULL CHECK (usage_count >= 0),
        created_at timestamptz NOT NULL,
        updated_at timestamptz NOT NULL,
        CONSTRAINT label_name UNIQUE (workspace_id, resource_type, name_key)
      );

      CREATE TABLE custom_statuses (
        id uuid PRIMARY KEY,
        workspace_id uuid NOT NULL REFERENCES workspaces ON DELETE CASCADE,
        key text NOT NULL,
        name text NOT NULL,
        name_key text NOT NULL,
        description text NOT NULL,
        category text NOT NULL,
        color text NOT NULL,
        position double precision NOT NULL,
        archived_at timestamptz,
        created_at timestamptz NOT NULL,
        updated_at timestamptz NOT NULL,
        CONSTRAINT status_key UNIQUE (workspace_id, key),
        CONSTRAINT status_name UNIQUE (workspace_id, name_key)
      );

      CREATE TABLE properties (
        id uuid PRIMARY KEY,
        workspace_id uuid NOT NULL REFERENCES workspaces ON DELETE CASCADE,
        name text NOT NULL,
        name_key text NOT NULL,
        type text NOT NULL,
        description text NOT NULL,
        icon text NOT NULL,
        options jsonb NOT NULL,
        position double precision NOT NULL,
        archived_at timestamptz,
        created_at timestamptz NOT NULL,
        updated_at timestamptz NOT NULL,
        CONSTRAINT property_name UNIQUE (workspace_id, name_key)
      );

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
        status_category text NOT NULL,
        priority text NOT NULL CHECK (priority IN ('urgent', 'high', 'medium', 'low', 'none')),
        assignee_type text CHECK (assignee_type IN ('member', 'agent', 'squad')),
        assignee_id uuid,
        creator_type text NOT NULL CHECK (creator_type IN ('member', 'agent')),
        creator_id uuid NOT NULL,
        source_task_id uuid,
        parent_issue_id uuid REFERENCES issues,
        project_id uuid REFERENCES projects INITIALLY DEFERRED,
        label_ids uuid[] NOT NULL,
        metadata jsonb NOT NULL,
        properties jsonb NOT NULL,
        position double precision NOT NULL,
        stage integer CHECK (stage >= 1),
        start_date date,
        due_date date,
        revision integer NOT NULL,
        created_at timestamptz NOT NULL,
        updated_at timestamptz NOT NULL,
        last_activity_at timestamptz NOT NULL,
        -- Indexed in place of the time, so that only an issue's first comment of the day touches its indexes.
        active_on date GENERATED ALWAYS AS ((last_activity_at AT TIME ZONE 'UTC')::date) STORED,
        UNIQUE (workspace_id, number),
        CHECK ((assignee_type IS NULL) = (assignee_id IS NULL))
      ) WITH (fillfactor = 90);
      CREATE INDEX issues_in_board_order ON issues (workspace_id, position, number DESC);
      CREATE INDEX issues_by_status ON issues (workspace_id, status, position);
      -- Only sorted lists state the condition of these four. It keeps a look-up by number from walking one of them.
      CREATE INDEX issues_by_activity ON issues (workspace_id, active_on) WHERE number > 0;
      CREATE INDEX issues_by_due_date ON issues (workspace_id, due_date, number DESC) WHERE number > 0;
      CREATE INDEX issues_by_priority ON issues
        (workspace_id, array_position('{urgent,high,medium,low,none}'::text[], priority), number DESC) WHERE number > 0;
      CREATE INDEX issues_by_category ON issues
        (workspace_id, array_position('{backlog,todo,in_progress,in_review,done,blocked,cancelled}'::text[], status_category), number DESC)
        WHERE number > 0;
      CREATE INDEX issues_by_creator ON issues (creator_id);
      CREATE INDEX issues_by_title ON issues (title_key);
      CREATE INDEX issues_by_assignee ON issues (assignee_id, workspace_id);
      CREATE INDEX issues_by_parent ON issues (parent_issue_id) WHERE parent_issue_id IS NOT NULL;
      CREATE INDEX issues_by_project ON issues (project_id, status_category) WHERE project_id IS NOT NULL;
      CREATE INDEX issues_by_label ON issues USING gin (label_ids) WHERE label_ids <> '{}';
      CREATE INDEX issues_by_metadata ON issues USING gin (metadata jsonb_path_ops) WHERE metadata <> '{}';
      CREATE INDEX issues_by_property ON issues USING gin (properties) WHERE properties <> '{}';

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
        resolved_at timestamptz,
        resolved_by_type text,
        resolved_by_id uuid,
        revision integer NOT NULL,
        created_at timestamptz NOT NULL,
        updated_at timestamptz NOT NULL,
        CHECK ((parent_id IS NULL) = (thread_id = id))
      );
      CREATE INDEX comments_of_issue ON comments (issue_id, created_at, id);
      CREATE INDEX replies_in_thread ON comments (thread_id, created_at, id) WHERE parent_id IS NOT NULL;
      CREATE INDEX replies_by_parent ON comments (parent_id) WHERE parent_id IS NOT NULL;
      CREATE INDEX agent_comments_in_thread ON comments (thread_id, created_at) WHERE author_type = 'agent';
      CREATE UNIQUE INDEX one_mark_per_thread ON comments (thread_id) WHERE resolved_at IS NOT NULL;

      CREATE TABLE reactions (
        id uuid NOT NULL,
        issue_id uuid NOT NULL REFERENCES issues INITIALLY DEFERRED,
        -- The issue itself, or one of its comments.
        subject_id uuid NOT NULL,
        actor_type text NOT NULL,
        actor_id uuid NOT NULL,
        emoji text NOT NULL,
        created_at timestamptz NOT NULL,
        PRIMARY KEY (issue_id, subject_id, actor_id, emoji)
      );

      -- Titles, descriptions and comments in lower case, which Postgres itself can do only in some locales.
      CREATE TABLE search_texts (
        issue_id uuid NOT NULL,
        subject_id uuid NOT NULL,
        source text NOT NULL CHECK (source IN ('title', 'description', 'comment')),
        workspace_id uuid NOT NULL,
        text text NOT NULL,
        PRIMARY KEY (issue_id, subject_id, source)
      );
      CREATE INDEX titles_in_order ON search_texts (workspace_id, left(text, 100)) WHERE source = 'title';
      -- Every search reads the whole list of pending entries, so it is kept short.
      CREATE INDEX search_by_trigram ON search_texts USING gin (text gin_trgm_ops) WITH (gin_pending_list_limit = 512);
      CREATE INDEX titles_by_trigram ON search_texts USING gin (text gin_trgm_ops)
        WITH (gin_pending_list_limit = 128) WHERE source = 'title';
      -- Trigrams miss words of one or two characters, which Chinese and Japanese are full of.
      CREATE FUNCTION wide_characters(text) RETURNS text[] LANGUAGE sql IMMUTABLE PARALLEL SAFE
        RETURN string_to_array(regexp_replace($1, '[[:ascii:]]+', '', 'g'), NULL);
      CREATE INDEX search_by_character ON search_texts USING gin (wide_characters(text))
        WITH (gin_pending_list_limit = 512) WHERE octet_length(text) <> length(text);

      CREATE TABLE subscriptions (
        issue_id uuid NOT NULL REFERENCES issues INITIALLY DEFERRED,
        user_id uuid NOT NULL,
        user_type text NOT NULL CHECK (user_type IN ('member', 'agent')),
        reason text NOT NULL,
        -- The row outlives an unsubscribe, so that no automatic reason brings the person back.
        active boolean NOT NULL,
        -- The unsubscribe also covers sub-issues yet to come.
        subtree boolean NOT NULL,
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
        last_number integer NOT NULL,
        deleted integer NOT NULL DEFAULT 0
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
      CREATE INDEX inbox_of_member ON inbox_items (recipient_id, workspace_id, archived, read, created_at);

      CREATE TABLE notification_preferences (
        workspace_id uuid NOT NULL REFERENCES workspaces ON DELETE CASCADE,
        user_id uuid NOT NULL,
        preferences jsonb NOT NULL,
        PRIMARY KEY (workspace_id, user_id)
      );

      -- An attachment's id is also the name under which its bytes are stored.
      CREATE TABLE attachments (
        id uuid PRIMARY KEY,
        workspace_id uuid REFERENCES workspaces ON DELETE CASCADE,
        issue_id uuid REFERENCES issues ON DELETE CASCADE,
        comment_id uuid REFERENCES comments ON DELETE CASCADE,
        uploader_type text NOT NULL,
        uploader_id uuid NOT NULL,
        filename text NOT NULL,
        content_type text NOT NULL,
        size_bytes integer NOT NULL,
        created_at timestamptz NOT NULL
      );
      CREATE INDEX attachments_of_workspace ON attachments (workspace_id);
      CREATE INDEX attachments_of_issue ON attachments (issue_id) WHERE issue_id IS NOT NULL;
      CREATE INDEX attachments_of_comment ON attachments (comment_id) WHERE comment_id IS NOT NULL;

      -- Stored bytes that no attachment names. However a row goes, its file follows.
      CREATE TABLE discarded_files (id uuid PRIMARY KEY, due_at timestamptz NOT NULL);
      CREATE FUNCTION discard_file() RETURNS trigger LANGUAGE plpgsql AS
        'BEGIN INSERT INTO discarded_files VALUES (OLD.id, clock_now()); RETURN NULL; END';
      CREATE TRIGGER discard_file AFTER DELETE ON attachments FOR EACH ROW EXECUTE FUNCTION discard_file();
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DROP TABLE discarded_files, attachments, notification_preferences, inbox_items, issue_counters, activities,
        subscriptions, search_texts, reactions, comments, issues, properties, custom_statuses, labels,
        project_resources, projects;
      DROP FUNCTION discard_file, wide_characters`);
  }
}
