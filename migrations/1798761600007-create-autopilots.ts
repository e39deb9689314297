import type { MigrationInterface, QueryRunner } from 'typeorm';

export class CreateAutopilots1798761600007 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE autopilots (
        id uuid PRIMARY KEY,
        workspace_id uuid NOT NULL REFERENCES workspaces ON DELETE CASCADE,
        title text NOT NULL,
        description text,
        project_id uuid REFERENCES projects ON DELETE SET NULL,
        assignee_type text NOT NULL CHECK (assignee_type IN ('agent', 'squad')),
        assignee_id uuid NOT NULL,
        status text NOT NULL CHECK (status IN ('active', 'paused', 'archived')),
        pause_reason text,
        execution_mode text NOT NULL CHECK (execution_mode IN ('create_issue', 'run_only')),
        issue_title_template text,
        subscribers jsonb NOT NULL,
        collaborators jsonb NOT NULL,
        created_by_type text NOT NULL,
        created_by_id uuid NOT NULL,
        creator_id uuid NOT NULL,
        publisher_id uuid NOT NULL,
        resumed_at timestamptz,
        created_at timestamptz NOT NULL,
        updated_at timestamptz NOT NULL
      );
      CREATE INDEX autopilots_of_workspace ON autopilots (workspace_id);
      CREATE INDEX autopilots_of_project ON autopilots (project_id) WHERE project_id IS NOT NULL;

      CREATE TABLE autopilot_triggers (
        id uuid PRIMARY KEY,
        workspace_id uuid NOT NULL,
        autopilot_id uuid NOT NULL REFERENCES autopilots ON DELETE CASCADE,
        kind text NOT NULL CHECK (kind IN ('schedule', 'webhook')),
        enabled boolean NOT NULL,
        label text,
        owner_id uuid NOT NULL,
        last_fired_at timestamptz,

        cron_expression text,
        timezone text,
        next_run_at timestamptz,
        retry_at timestamptz,
        retry_slot timestamptz,
        failures smallint NOT NULL,

        provider text,
        event_filters jsonb NOT NULL,
        token_hash bytea UNIQUE,
        sealed_token bytea,
        sealed_signing_secret bytea,

        created_at timestamptz NOT NULL,
        updated_at timestamptz NOT NULL
      );
      CREATE INDEX autopilot_triggers_of_workspace ON autopilot_triggers (workspace_id);
      CREATE INDEX triggers_of_autopilot ON autopilot_triggers (autopilot_id);
      CREATE INDEX due_schedules ON autopilot_triggers (least(next_run_at, retry_at));

      -- Runs and deliveries are history, so they go on naming a trigger that has been deleted.
      CREATE TABLE autopilot_runs (
        id uuid PRIMARY KEY,
        autopilot_id uuid NOT NULL REFERENCES autopilots ON DELETE CASCADE,
        trigger_id uuid,
        source text NOT NULL CHECK (source IN ('schedule', 'webhook', 'manual')),
        status text NOT NULL CHECK (status IN ('issue_created', 'running', 'completed', 'failed', 'skipped')),
        issue_id uuid,
        issue_key text,
        task_id uuid,
        reason_code text,
        failure_reason text,
        -- Not jsonb, which would reorder the sender's keys.
        trigger_payload json,
        planned_at timestamptz,
        triggered_at timestamptz NOT NULL,
        completed_at timestamptz
      );
      CREATE UNIQUE INDEX one_run_per_slot ON autopilot_runs (trigger_id, planned_at) WHERE planned_at IS NOT NULL;
      CREATE INDEX runs_of_autopilot ON autopilot_runs (autopilot_id, triggered_at, id);
      CREATE INDEX autopilot_runs_by_end ON autopilot_runs (completed_at);
      CREATE INDEX autopilot_run_of_issue ON autopilot_runs (issue_id) WHERE issue_id IS NOT NULL;

      CREATE TABLE autopilot_deliveries (
        id uuid PRIMARY KEY,
        autopilot_id uuid NOT NULL REFERENCES autopilots ON DELETE CASCADE,
        trigger_id uuid NOT NULL,
        provider text NOT NULL,
        event text NOT NULL,
        dedupe_key text,
        dedupe_source text,
        signature_status text NOT NULL,
        status text NOT NULL CHECK (status IN ('queued', 'dispatched', 'rejected', 'ignored', 'failed')),
        reason_code text,
        error text,
        attempt_count integer NOT NULL,
        dispatch_attempts smallint NOT NULL,
        autopilot_run_id uuid UNIQUE,
        replayed_from_delivery_id uuid,
        replay_idempotency_key text,
        selected_headers jsonb NOT NULL,
        raw_body bytea,
        available_at timestamptz NOT NULL,
        received_at timestamptz NOT NULL,
        last_attempt_at timestamptz NOT NULL
      );
      CREATE UNIQUE INDEX one_delivery_per_key ON autopilot_deliveries (trigger_id, md5(dedupe_key))
        WHERE dedupe_key IS NOT NULL AND status NOT IN ('rejected', 'failed');
      CREATE INDEX deliveries_of_autopilot ON autopilot_deliveries (autopilot_id, received_at, id);
      CREATE INDEX autopilot_deliveries_by_age ON autopilot_deliveries (received_at);
      CREATE INDEX pace_of_trigger ON autopilot_deliveries (trigger_id, available_at) WHERE autopilot_run_id IS NOT NULL;
      CREATE INDEX queued_autopilot_deliveries ON autopilot_deliveries (available_at, id) WHERE status = 'queued';
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE autopilot_deliveries, autopilot_runs, autopilot_triggers, autopilots');
  }
}
