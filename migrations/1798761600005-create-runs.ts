import type { MigrationInterface, QueryRunner } from 'typeorm';

export class CreateRuns1798761600005 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE agent_task_queue (
        id uuid PRIMARY KEY,
        workspace_id uuid NOT NULL,
        agent_id uuid NOT NULL REFERENCES agents ON DELETE CASCADE,
        -- No foreign key: a finished task keeps naming a runtime that has been deleted.
        runtime_id uuid NOT NULL,
        issue_id uuid REFERENCES issues ON DELETE SET NULL,
        origin_type text CHECK (origin_type IN ('chat', 'quick_create', 'autopilot', 'wakeup')),
        origin_id uuid CHECK ((origin_id IS NULL) = (origin_type IS NULL)),
        origin_data jsonb,
        thread_id uuid,
        status text NOT NULL CHECK (status IN
          ('queued', 'deferred', 'dispatched', 'waiting_local_directory', 'running', 'completed', 'failed', 'cancelled')),
        priority smallint NOT NULL,
        squad_id uuid,
        is_leader_task boolean NOT NULL,
        handoff_note text,
        due_at timestamptz,

        trigger_comment_id uuid,
        trigger_summary text,
        triggered_at timestamptz NOT NULL,
        coalesced_comment_ids uuid[] NOT NULL,
        follow_up_comment_ids uuid[] NOT NULL,
        delivered_comment_ids uuid[] NOT NULL DEFAULT '{}',

        attribution jsonb NOT NULL,
        chain_id uuid NOT NULL,
        chain_depth integer NOT NULL,

        attempt smallint NOT NULL,
        parent_task_id uuid,
        rerun_of_task_id uuid,
        fresh_start boolean NOT NULL,

        deliveries smallint NOT NULL DEFAULT 0,
        claim_key text,
        token_hash bytea,
        lease_expires_at timestamptz,
        wait_reason text,

        session_id text,
        retired_session_id text,
        work_dir text,
        durable_work_dir text,
        branch_name text,
        evaluation text,
        result jsonb,
        error text,
        failure_reason text,

        created_at timestamptz NOT NULL,
        dispatched_at timestamptz,
        started_at timestamptz,
        completed_at timestamptz,

        CONSTRAINT token_dies_with_task
          CHECK (token_hash IS NULL OR status IN ('dispatched', 'waiting_local_directory', 'running'))
      ) WITH (autovacuum_vacuum_scale_factor = 0.02);

      -- Its last condition keeps a statement that names no lane from reading the whole of it.
      CREATE UNIQUE INDEX one_pending_task_per_slot ON agent_task_queue (coalesce(issue_id, origin_id), agent_id, thread_id)
        NULLS NOT DISTINCT WHERE status IN ('queued', 'dispatched') AND coalesce(issue_id, origin_id) IS NOT NULL;
      CREATE UNIQUE INDEX one_active_task_per_agent_and_lane ON agent_task_queue (agent_id, coalesce(issue_id, origin_id))
        WHERE status IN ('dispatched', 'waiting_local_directory', 'running');
      CREATE INDEX tasks_in_claim_order ON agent_task_queue (runtime_id, agent_id, priority DESC, created_at, id)
        WHERE status = 'queued';
      CREATE INDEX dispatched_tasks ON agent_task_queue (runtime_id) WHERE status = 'dispatched';
      CREATE INDEX deferred_tasks ON agent_task_queue (runtime_id, due_at) WHERE status = 'deferred';
      CREATE UNIQUE INDEX task_tokens ON agent_task_queue (token_hash) WHERE token_hash IS NOT NULL;
      CREATE INDEX tasks_of_issue ON agent_task_queue (issue_id, agent_id, created_at);
      CREATE INDEX tasks_of_origin ON agent_task_queue (origin_id, created_at) WHERE origin_id IS NOT NULL;
      CREATE INDEX tasks_of_agent ON agent_task_queue (workspace_id, agent_id, created_at);
      CREATE INDEX tasks_in_chain ON agent_task_queue (chain_id) WHERE chain_id <> id;

      CREATE TABLE task_messages (
        task_id uuid NOT NULL REFERENCES agent_task_queue ON DELETE CASCADE,
        created_at timestamptz NOT NULL,
        seq integer NOT NULL,
        type text NOT NULL,
        tool text,
        content text,
        input json,
        output text,
        call_id text,
        is_error boolean,
        PRIMARY KEY (task_id, seq)
      );

      CREATE TABLE task_usage (
        task_id uuid NOT NULL REFERENCES agent_task_queue ON DELETE CASCADE,
        provider text NOT NULL,
        model text NOT NULL,
        input_tokens bigint NOT NULL,
        output_tokens bigint NOT NULL,
        cache_read_tokens bigint NOT NULL,
        cache_write_tokens bigint NOT NULL,
        cost_usd_ticks bigint,
        reported_at timestamptz NOT NULL,
        workspace_id uuid NOT NULL,
        earlier_tokens bigint NOT NULL DEFAULT 0,
        earlier_ticks bigint NOT NULL DEFAULT 0,
        -- The task's own, so that sums over a period read no task.
        agent_id uuid NOT NULL,
        runtime_id uuid NOT NULL,
        issue_id uuid,
        accountable_id uuid,
        PRIMARY KEY (task_id, provider, model)
      );
      CREATE INDEX usage_by_time ON task_usage (workspace_id, reported_at);

      CREATE TABLE budgets (
        id uuid PRIMARY KEY,
        workspace_id uuid NOT NULL REFERENCES workspaces ON DELETE CASCADE,
        scope text NOT NULL CHECK (scope IN ('workspace', 'agent', 'person')),
        subject_id uuid NOT NULL,
        period text NOT NULL CHECK (period IN ('day', 'month')),
        timezone text NOT NULL,
        unit text NOT NULL CHECK (unit IN ('tokens', 'runs', 'usd')),
        amount numeric NOT NULL,
        spent numeric NOT NULL DEFAULT 0,
        period_end timestamptz,
        announced text NOT NULL DEFAULT 'under',
        created_at timestamptz NOT NULL,
        updated_at timestamptz NOT NULL,
        CONSTRAINT one_budget_of_a_kind UNIQUE (workspace_id, subject_id, period, unit)
      );
      CREATE INDEX used_up_budgets ON budgets (workspace_id) WHERE spent >= amount;

      CREATE TABLE trigger_decisions (
        issue_id uuid NOT NULL REFERENCES issues ON DELETE CASCADE,
        id uuid NOT NULL,
        event_id uuid NOT NULL,
        comment_id uuid,
        cause text NOT NULL,
        rule text NOT NULL,
        actor_type text NOT NULL,
        actor_id uuid,
        targets jsonb NOT NULL,
        created_at timestamptz NOT NULL,
        PRIMARY KEY (issue_id, created_at, id)
      );
      CREATE INDEX decisions_about_comment ON trigger_decisions (comment_id) WHERE targets <> '[]';

      CREATE TABLE stopped_chains (
        chain_id uuid PRIMARY KEY,
        workspace_id uuid NOT NULL REFERENCES workspaces ON DELETE CASCADE
      );
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(
      'DROP TABLE stopped_chains, trigger_decisions, budgets, task_usage, task_messages, agent_task_queue',
    );
  }
}
