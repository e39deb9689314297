// Generated from docs/openapi.json by `npm run generate`. Do not edit.
export interface paths {
    "/health": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Whether the process is up. */
        get: operations["getHealth"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/readyz": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Whether this node can serve requests: 503 if not. */
        get: operations["getReadiness"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/healthz": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The same as `/readyz`. */
        get: operations["getHealthz"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/me": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The caller's account. For a run, the owner of its runtime. */
        get: operations["getMe"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /** Change the caller's profile. */
        patch: operations["updateMe"];
        trace?: never;
    };
    "/api/tokens": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The caller's personal tokens, newest first. */
        get: operations["listTokens"];
        put?: never;
        /** Create a personal token. */
        post: operations["createToken"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/tokens/current/renew": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Extend the calling token to 90 days, if it has under 7 left. */
        post: operations["renewToken"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/tokens/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Revoke one of the caller's tokens. */
        delete: operations["revokeToken"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/workspaces": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The caller's workspaces, oldest first. */
        get: operations["listWorkspaces"];
        put?: never;
        /** Create a workspace, owned by the caller. */
        post: operations["createWorkspace"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/workspaces/{workspaceId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One workspace. */
        get: operations["getWorkspace"];
        /** The same as PATCH. */
        put: operations["putWorkspace"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /** Change the fields given. */
        patch: operations["updateWorkspace"];
        trace?: never;
    };
    "/api/workspaces/{workspaceId}/members": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The workspace's members, in the order they joined. */
        get: operations["listMembers"];
        put?: never;
        /** Invite an email address to the workspace, for 7 days. */
        post: operations["inviteMember"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/invitations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The invitations that wait for the caller's answer. */
        get: operations["listMyInvitations"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/invitations/{id}/accept": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Accept an invitation and join its workspace. */
        post: operations["acceptInvitation"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/invitations/{id}/decline": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Decline an invitation. */
        post: operations["declineInvitation"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agents": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The agents that the caller may see. */
        get: operations["listAgents"];
        put?: never;
        /** Create an agent on a runtime. */
        post: operations["createAgent"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agents/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One agent. */
        get: operations["getAgent"];
        /** Change the fields given. They apply from the next claim. */
        put: operations["updateAgent"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agents/{id}/archive": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Archive an agent and cancel its unfinished tasks. */
        post: operations["archiveAgent"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agents/{id}/restore": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Bring an archived agent back. Its cancelled tasks stay cancelled. */
        post: operations["restoreAgent"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/runtimes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The agent CLIs that daemons have registered in the workspace. */
        get: operations["listRuntimes"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/runtimes/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /** Rename a runtime, or change who may put agents on it. */
        patch: operations["updateRuntime"];
        trace?: never;
    };
    "/api/daemon/workspaces": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The workspaces that the daemon should register in. Honours `If-None-Match`. */
        get: operations["listDaemonWorkspaces"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/daemon/register": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Register this machine's agent CLIs in one workspace. Their ids stay the same across restarts. */
        post: operations["registerDaemon"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/daemon/workspaces/{workspaceId}/repos": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The repositories that runs in the workspace may check out. */
        get: operations["getDaemonRepos"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/daemon/heartbeat": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Keep a runtime online. Send one every 15 seconds. */
        post: operations["sendHeartbeat"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/daemon/deregister": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Mark runtimes offline. */
        post: operations["deregisterDaemon"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/issues": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A page of issues, in board order. */
        get: operations["listIssues"];
        put?: never;
        /** File an issue. Assigning it to an agent starts that agent. */
        post: operations["createIssue"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/issues/{issue}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One issue, by UUID or by a key such as ACME-12. */
        get: operations["getIssue"];
        /** Change the fields given. `null` clears the assignee, parent, stage or a date. */
        put: operations["updateIssue"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/issues/{issue}/comments": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** An issue's comments, oldest first. A cursor for older ones comes in the `X-Multica-Next-Before` headers. */
        get: operations["listComments"];
        put?: never;
        /** Comment on an issue. The comment is saved even if an agent that it mentions cannot be started. */
        post: operations["postComment"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/issues/{issue}/subscribers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Who follows the issue, and why. */
        get: operations["listSubscribers"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/issues/{issue}/subscribe": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Follow the issue. */
        post: operations["subscribe"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/issues/{issue}/unsubscribe": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Stop following the issue. Only an explicit subscribe undoes this. */
        post: operations["unsubscribe"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/inbox": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The caller's inbox, newest first. */
        get: operations["listInbox"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/inbox/unread-count": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** How many of the caller's items are unread. */
        get: operations["countUnread"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/daemon/tasks/{id}/messages": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Add to a run's transcript. Secrets are redacted before anything is stored. */
        post: operations["appendMessages"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/tasks/{id}/messages": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A run's transcript, by `seq`. */
        get: operations["listMessages"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/daemon/tasks/{id}/usage": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Report what a run has used. A repeat replaces the figures for the same provider and model. */
        post: operations["reportUsage"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/issues/{issue}/task-runs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The issue's runs, newest first. */
        get: operations["listIssueRuns"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/tasks/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One run. */
        get: operations["getTask"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/tasks/{id}/cancel": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Stop a run. One that has already finished is returned unchanged. */
        post: operations["cancelTask"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/daemon/tasks/claim": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Take queued tasks, highest priority and then oldest first. Repeating an `Idempotency-Key` gives the same tasks. */
        post: operations["claimTasks"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/daemon/runtimes/{runtimeId}/tasks/{id}/prepare-lease": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Keep a claimed task for another 45 seconds while its environment is prepared. */
        post: operations["renewTaskLease"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/daemon/tasks/{id}/start": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Mark a claimed task as running. If this is refused, the agent must not be launched. */
        post: operations["startTask"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/daemon/tasks/{id}/session": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Save the session and workdir as soon as they are known, so that a crash does not lose them. */
        post: operations["saveTaskSession"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/daemon/tasks/{id}/status": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A task's status. On a final one, the daemon stops the agent. */
        get: operations["getTaskStatus"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/daemon/tasks/{id}/complete": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Report that the run ended well. A repeat changes nothing. */
        post: operations["completeTask"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/daemon/tasks/{id}/fail": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Report that the run failed. A repeat changes nothing. */
        post: operations["failTask"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/daemon/runtimes/{runtimeId}/recover-orphans": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Fail the active tasks of a runtime whose daemon has just started, and retry those that have attempts left. */
        post: operations["recoverOrphans"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        ErrorDto: {
            /** @description A sentence for people. */
            error: string;
            /** @description A stable name for programs, on errors that have one. */
            code?: string;
            reason_code?: string;
        };
        HealthDto: {
            /** @enum {string} */
            status: "ok";
        };
        ReadinessChecksDto: {
            /** @enum {string} */
            db: "error" | "ok";
            /** @enum {string} */
            migrations: "pending" | "ok" | "unknown";
        };
        ReadinessDto: {
            /** @enum {string} */
            status: "ok" | "not_ready";
            checks: components["schemas"]["ReadinessChecksDto"];
        };
        UserDto: {
            id: string;
            name: string;
            email: string;
            avatar_url: string | null;
            language: string | null;
            timezone: string | null;
            onboarded_at: string | null;
            onboarding_questionnaire: {
                [key: string]: unknown;
            };
            starter_content_state: string | null;
            profile_description: string;
            created_at: string;
            updated_at: string;
        };
        UpdateUserDto: {
            name?: string;
            avatar_url?: string;
            language?: string;
            /** @description Background for the agents that run on this person's machines. */
            profile_description?: string;
            timezone?: string;
        };
        TokenDto: {
            id: string;
            name: string;
            token_prefix: string;
            expires_at: string | null;
            last_used_at: string | null;
            created_at: string;
        };
        CreateTokenDto: {
            name: string;
            /** @description Absent or 0 for a token that never expires. */
            expires_in_days?: number;
        };
        NewTokenDto: {
            id: string;
            name: string;
            token_prefix: string;
            expires_at: string | null;
            last_used_at: string | null;
            created_at: string;
            /** @description Shown only here. */
            token: string;
        };
        RenewalDto: {
            /** @description Empty if the token never expires. */
            expires_at: string;
            renewed: boolean;
        };
        RepoDto: {
            description?: string;
            ref?: string;
            url: string;
        };
        WorkspaceDto: {
            id: string;
            name: string;
            slug: string;
            description: string | null;
            /** @description Given to every agent of the workspace. */
            context: string | null;
            settings: {
                [key: string]: unknown;
            };
            repos: components["schemas"]["RepoDto"][];
            issue_prefix: string;
            avatar_url: string | null;
            created_at: string;
            updated_at: string;
        };
        CreateWorkspaceDto: {
            name: string;
            slug: string;
            description?: string;
            context?: string;
            /** @description By default, the first four letters and digits of the slug. */
            issue_prefix?: string;
        };
        UpdateWorkspaceDto: {
            name?: string;
            avatar_url?: string;
            /** @description Replaces all settings. */
            settings?: {
                [key: string]: unknown;
            };
            /** @description Replaces the list. */
            repos?: components["schemas"]["RepoDto"][];
            description?: string;
            context?: string;
            /** @description By default, the first four letters and digits of the slug. */
            issue_prefix?: string;
        };
        MemberDto: {
            /** @description The membership's id. Everywhere else, a member is named by `user_id`. */
            id: string;
            workspace_id: string;
            user_id: string;
            /** @enum {string} */
            role: "member" | "owner" | "admin";
            created_at: string;
            name: string;
            email: string;
            avatar_url: string | null;
        };
        InviteDto: {
            /** Format: email */
            email: string;
            /** @enum {string} */
            role?: "member" | "admin";
        };
        InvitationDto: {
            id: string;
            workspace_id: string;
            workspace_name: string;
            inviter_id: string;
            inviter_name: string;
            inviter_email: string;
            invitee_email: string;
            invitee_user_id: string | null;
            /** @enum {string} */
            role: "member" | "admin";
            /** @enum {string} */
            status: "pending" | "accepted" | "declined" | "expired" | "revoked";
            created_at: string;
            updated_at: string;
            expires_at: string;
        };
        InvocationTargetDto: {
            /**
             * Format: uuid
             * @description The user, for a `member` target.
             */
            target_id?: string | null;
            /** @enum {string} */
            target_type: "member" | "workspace" | "team";
        };
        AgentDto: {
            id: string;
            workspace_id: string;
            /** @description Empty when the agent has no runtime. */
            runtime_id: string;
            runtime_bound: boolean;
            name: string;
            description: string;
            instructions: string;
            avatar_url: string | null;
            /** @enum {string} */
            runtime_mode: "local";
            runtime_config: {
                [key: string]: unknown;
            };
            custom_args: string[];
            mcp_config: {
                [key: string]: unknown;
            } | null;
            /** @description True when there is an MCP configuration that the caller may not see. */
            mcp_config_redacted: boolean;
            has_custom_env: boolean;
            custom_env_key_count: number;
            /** @enum {string} */
            visibility: "workspace" | "private";
            /** @enum {string} */
            permission_mode: "private" | "public_to";
            invocation_targets: components["schemas"]["InvocationTargetDto"][];
            may_manage_agents: boolean;
            /** @enum {string} */
            status: "idle" | "working";
            max_concurrent_tasks: number;
            model: string;
            thinking_level: string;
            service_tier: string;
            owner_id: string;
            skills: Record<string, unknown>[];
            disabled_runtime_skills: Record<string, unknown>[];
            created_at: string;
            updated_at: string;
            archived_at: string | null;
            archived_by: string | null;
        };
        CreateAgentDto: {
            /** @description Shown to people, and never to the agent. */
            description?: string;
            avatar_url?: string;
            max_concurrent_tasks?: number;
            model?: string;
            thinking_level?: string;
            service_tier?: string;
            name: string;
            /** Format: uuid */
            runtime_id: string;
            /** @description Environment variables for its runs. Stored encrypted. */
            custom_env?: {
                [key: string]: string;
            };
            instructions?: string;
            runtime_config?: {
                [key: string]: unknown;
            };
            /** @description Further arguments for the agent CLI. */
            custom_args?: string[];
            mcp_config?: {
                [key: string]: unknown;
            } | null;
            /**
             * @description `workspace` is short for `public_to` the whole workspace. `permission_mode` wins over it.
             * @enum {string}
             */
            visibility?: "workspace" | "private";
            /**
             * @description Who may start the agent: its owner alone, which is the default, or also the `invocation_targets`.
             * @enum {string}
             */
            permission_mode?: "private" | "public_to";
            invocation_targets?: components["schemas"]["InvocationTargetDto"][];
            /** @description Lets the agent's runs create and change agents and squads, with the rights of the person who started them. */
            may_manage_agents?: boolean;
        };
        UpdateAgentDto: {
            /** @description Shown to people, and never to the agent. */
            description?: string;
            avatar_url?: string;
            max_concurrent_tasks?: number;
            model?: string;
            thinking_level?: string;
            service_tier?: string;
            name?: string;
            /** Format: uuid */
            runtime_id?: string;
            /** @description Refused here. */
            custom_env?: {
                [key: string]: string;
            };
            instructions?: string;
            runtime_config?: {
                [key: string]: unknown;
            };
            /** @description Further arguments for the agent CLI. */
            custom_args?: string[];
            mcp_config?: {
                [key: string]: unknown;
            } | null;
            /**
             * @description `workspace` is short for `public_to` the whole workspace. `permission_mode` wins over it.
             * @enum {string}
             */
            visibility?: "workspace" | "private";
            /**
             * @description Who may start the agent: its owner alone, which is the default, or also the `invocation_targets`.
             * @enum {string}
             */
            permission_mode?: "private" | "public_to";
            invocation_targets?: components["schemas"]["InvocationTargetDto"][];
            /** @description Lets the agent's runs create and change agents and squads, with the rights of the person who started them. */
            may_manage_agents?: boolean;
        };
        RuntimeMetadataDto: {
            /** @description The version of the agent CLI. */
            version: string;
            /** @description The version of the daemon. */
            cli_version: string;
            launched_by: string;
            capabilities: string[];
            /**
             * @description Whether runs are confined. `own_tasks_only`: they are not, so the daemon takes only its own user's tasks.
             * @enum {string}
             */
            confinement?: "confined" | "own_tasks_only" | "unconfined";
        };
        RuntimeDto: {
            id: string;
            workspace_id: string;
            daemon_id: string;
            name: string;
            custom_name: string | null;
            /** @enum {string} */
            runtime_mode: "local";
            provider: string;
            launch_header: string;
            /** @enum {string} */
            status: "online" | "offline";
            device_info: string;
            metadata: components["schemas"]["RuntimeMetadataDto"];
            owner_id: string;
            /** @enum {string} */
            visibility: "public" | "private";
            profile_id: string | null;
            last_seen_at: string;
            created_at: string;
            updated_at: string;
        };
        UpdateRuntimeDto: {
            /** @description Empty to clear it. */
            custom_name?: string;
            /**
             * @description Anyone in the workspace may put agents on a public runtime.
             * @enum {string}
             */
            visibility?: "public" | "private";
            /** @description Give the name to every runtime of the same machine. */
            apply_to_machine?: boolean;
        };
        DaemonWorkspaceDto: {
            id: string;
            name: string;
        };
        OfferedRuntimeDto: {
            name?: string;
            /** @description The provider, such as `claude`. */
            type: string;
            version?: string;
            status?: string;
        };
        RegisterDto: {
            /** Format: uuid */
            workspace_id: string;
            daemon_id: string;
            device_name?: string;
            cli_version?: string;
            launched_by?: string;
            /** @description Ids that this machine had before. Their runtimes, and so their agents, move to `daemon_id`. */
            legacy_daemon_ids?: string[];
            /** @enum {string} */
            confinement?: "confined" | "own_tasks_only" | "unconfined";
            runtimes?: components["schemas"]["OfferedRuntimeDto"][];
        };
        RegistrationDto: {
            runtimes: components["schemas"]["RuntimeDto"][];
            workspace_id: string;
            repos: components["schemas"]["RepoDto"][];
            /** @description Changes when the list of URLs does. */
            repos_version: string;
            settings: {
                [key: string]: unknown;
            };
        };
        WorkspaceReposDto: {
            workspace_id: string;
            repos: components["schemas"]["RepoDto"][];
            /** @description Changes when the list of URLs does. */
            repos_version: string;
            settings: {
                [key: string]: unknown;
            };
        };
        HeartbeatDto: {
            /** Format: uuid */
            runtime_id: string;
        };
        HeartbeatAckDto: {
            runtime_id: string;
            /** @enum {string} */
            status: "ok" | "runtime_gone";
            runtime_gone?: boolean;
            server_capabilities?: string[];
        };
        DeregisterDto: {
            runtime_ids: string[];
            /** @description By runtime id: `{code, detail, repair}`. */
            offline_reasons?: {
                [key: string]: unknown;
            };
        };
        OkDto: {
            /** @enum {string} */
            status: "ok";
        };
        IssueDto: {
            id: string;
            workspace_id: string;
            number: number;
            /** @description Such as `ACME-12`. */
            identifier: string;
            title: string;
            description: string | null;
            /** @enum {string} */
            status: "done" | "cancelled" | "backlog" | "todo" | "in_progress" | "in_review" | "blocked";
            /** @enum {string} */
            status_category: "done" | "cancelled" | "backlog" | "todo" | "in_progress" | "in_review" | "blocked";
            /** @enum {string} */
            priority: "none" | "urgent" | "high" | "medium" | "low";
            /** @enum {string|null} */
            assignee_type: "member" | "agent" | "squad" | null;
            assignee_id: string | null;
            /** @enum {string} */
            creator_type: "member" | "agent";
            creator_id: string;
            parent_issue_id: string | null;
            project_id: string | null;
            position: number;
            stage: number | null;
            start_date: string | null;
            due_date: string | null;
            created_at: string;
            updated_at: string;
            revision: number;
            last_activity_at: string;
            metadata: {
                [key: string]: unknown;
            };
            properties: {
                [key: string]: unknown;
            };
            labels: Record<string, unknown>[];
        };
        IssuePageDto: {
            issues: components["schemas"]["IssueDto"][];
            /** @description The number of matches, on all pages. */
            total: number;
            limit: number;
            offset: number;
        };
        CreateIssueDto: {
            /** Format: uuid */
            assignee_id?: string | null;
            /** Format: uuid */
            parent_issue_id?: string | null;
            stage?: number | null;
            /** Format: date */
            start_date?: string | null;
            /** Format: date */
            due_date?: string | null;
            title: string;
            /** @description Create it even if an open issue has the same title and parent. */
            allow_duplicate?: boolean;
            description?: string;
            /** @enum {string} */
            status?: "done" | "cancelled" | "backlog" | "todo" | "in_progress" | "in_review" | "blocked";
            /** @enum {string} */
            priority?: "none" | "urgent" | "high" | "medium" | "low";
            /** @enum {string|null} */
            assignee_type?: "member" | "agent" | "squad" | null;
            /** @description Save without starting an agent. */
            suppress_run?: boolean;
            /** @description Given to the run that this write starts, and not kept on the issue. */
            handoff_note?: string;
        };
        UpdateIssueDto: {
            /** Format: uuid */
            assignee_id?: string | null;
            /** Format: uuid */
            parent_issue_id?: string | null;
            stage?: number | null;
            /** Format: date */
            start_date?: string | null;
            /** Format: date */
            due_date?: string | null;
            title?: string;
            /** @description Refuse the write with 409 unless the issue is at this revision. */
            expected_revision?: number;
            position?: number;
            description?: string;
            /** @enum {string} */
            status?: "done" | "cancelled" | "backlog" | "todo" | "in_progress" | "in_review" | "blocked";
            /** @enum {string} */
            priority?: "none" | "urgent" | "high" | "medium" | "low";
            /** @enum {string|null} */
            assignee_type?: "member" | "agent" | "squad" | null;
            /** @description Save without starting an agent. */
            suppress_run?: boolean;
            /** @description Given to the run that this write starts, and not kept on the issue. */
            handoff_note?: string;
        };
        TriggerOutcomeDto: {
            /** @enum {string} */
            target_type: "agent" | "squad";
            target_id: string;
            /** @enum {string} */
            status: "queued" | "deferred" | "coalesced" | "blocked";
            reason_code: string;
            /** @description The task that carries the comment, unless it was blocked. */
            task_id?: string;
        };
        CommentDto: {
            id: string;
            issue_id: string;
            /** @enum {string} */
            author_type: "member" | "agent" | "system";
            /** @description All zeros when the platform wrote it. */
            author_id: string;
            content: string;
            /** @enum {string} */
            type: "system" | "comment" | "progress_update" | "status_change";
            parent_id: string | null;
            created_at: string;
            updated_at: string;
            revision: number;
            issue_revision?: number;
            resolved_at: string | null;
            resolved_by_type: string | null;
            resolved_by_id: string | null;
            /** @description The run that wrote it. */
            source_task_id?: string;
            reactions: Record<string, unknown>[];
            attachments: Record<string, unknown>[];
            /** @description In the answer to a write: one for each agent or squad mentioned. */
            trigger_outcomes?: components["schemas"]["TriggerOutcomeDto"][];
            /** @description With `roots_only`. */
            reply_count?: number;
            /** @description With `roots_only`. */
            last_activity_at?: string;
            /** @description With `summary`. */
            content_truncated?: boolean;
        };
        PostCommentDto: {
            /** Format: uuid */
            parent_id?: string;
            /** @description Markdown. `[@Ada](mention://agent/<id>)` wakes an agent. */
            content: string;
            /** @enum {string} */
            type?: "comment" | "progress_update";
            /** @description Agents that this comment would wake, and should not. */
            suppress_agent_ids?: string[];
        };
        SubscriberDto: {
            issue_id: string;
            /** @enum {string} */
            user_type: "member" | "agent";
            user_id: string;
            /** @enum {string} */
            reason: "mentioned" | "creator" | "assignee" | "commenter" | "autopilot" | "delegated" | "manual";
            created_at: string;
        };
        ChooseSubscriberDto: {
            /** Format: uuid */
            user_id?: string;
            /** @enum {string} */
            user_type?: "member" | "agent";
        };
        SubscribedDto: {
            subscribed: boolean;
        };
        InboxItemDto: {
            id: string;
            workspace_id: string;
            /** @enum {string} */
            recipient_type: "member";
            recipient_id: string;
            /** @description Such as `new_comment`, `mentioned` or `task_failed`. */
            type: string;
            /** @enum {string} */
            severity: "info" | "action_required" | "attention";
            issue_id: string | null;
            title: string;
            /** @description At most 500 characters. */
            body: string | null;
            read: boolean;
            archived: boolean;
            created_at: string;
            /** @enum {string|null} */
            issue_status: "done" | "cancelled" | "backlog" | "todo" | "in_progress" | "in_review" | "blocked" | null;
            /** @enum {string|null} */
            actor_type: "member" | "agent" | "system" | null;
            actor_id: string | null;
            details: {
                [key: string]: unknown;
            };
        };
        CountDto: {
            count: number;
        };
        MessageDto: {
            /** @description From 1, rising through the task. */
            seq: number;
            /** @description `text`, `thinking`, `tool_use`, `tool_result` or `error`. */
            type: string;
            tool?: string;
            content?: string;
            input?: {
                [key: string]: unknown;
            };
            output?: string;
        };
        MessageBatchDto: {
            messages: components["schemas"]["MessageDto"][];
        };
        TaskMessageDto: {
            /** @description From 1, rising through the task. */
            seq: number;
            /** @description `text`, `thinking`, `tool_use`, `tool_result` or `error`. */
            type: string;
            tool?: string;
            content?: string;
            input?: {
                [key: string]: unknown;
            };
            output?: string;
            task_id: string;
            issue_id?: string;
            created_at: string;
        };
        UsageDto: {
            /** @description By default, the runtime's. */
            provider?: string;
            model?: string;
            input_tokens?: number;
            output_tokens?: number;
            cache_read_tokens?: number;
            cache_write_tokens?: number;
            /** @description In 1e-10 USD, if the agent CLI stated a cost. */
            cost_usd_ticks?: number;
        };
        ReportUsageDto: {
            usage: components["schemas"]["UsageDto"][];
        };
        PersonDto: {
            id: string;
            name?: string;
            email?: string;
        };
        EvidenceDto: {
            kind: string;
            ref_id: string;
        };
        AttributionDto: {
            /** @enum {string} */
            source: "direct_human" | "delegation" | "comment_source" | "owner_fallback";
            /** @description False when no person was found and the agent's owner stands in. */
            precise: boolean;
            /** @description The person whom usage is charged to. */
            initiator: components["schemas"]["PersonDto"];
            /** @description The person whose rights the run borrows. */
            originator?: components["schemas"]["PersonDto"];
            evidence: components["schemas"]["EvidenceDto"];
            delegated_from_task_id?: string;
            retry_of_task_id?: string;
            rerun_of_task_id?: string;
            /** @description The task, started by a person, that this one descends from. */
            chain_id: string;
            /** @description The number of agents between that person and this task. */
            chain_depth: number;
        };
        TaskDto: {
            id: string;
            agent_id: string;
            runtime_id: string;
            /** @description Empty when it has no issue. */
            issue_id: string;
            workspace_id: string;
            /** @enum {string} */
            status: "queued" | "deferred" | "dispatched" | "waiting_local_directory" | "running" | "completed" | "failed" | "cancelled";
            /** @enum {string} */
            kind: "comment" | "direct";
            priority: number;
            attempt: number;
            max_attempts: number;
            created_at: string;
            dispatched_at: string | null;
            started_at: string | null;
            completed_at: string | null;
            result: {
                [key: string]: unknown;
            } | null;
            error: string | null;
            failure_reason?: string;
            /** @description The failed task that this one retries. */
            parent_task_id?: string;
            is_leader_task?: boolean;
            trigger_comment_id?: string;
            trigger_summary?: string;
            coalesced_comment_ids?: string[];
            /** @description Comments that came after the claim. A later run carries them. */
            follow_up_comment_ids?: string[];
            delivered_comment_ids: string[];
            handoff_note?: string;
            wait_reason?: string;
            work_dir?: string;
            durable_work_dir?: string;
            branch_name?: string;
            attribution: components["schemas"]["AttributionDto"];
            usage?: components["schemas"]["UsageDto"][];
        };
        ClaimRequestDto: {
            daemon_id: string;
            /** @description The daemon's free places. At most 32 are filled. */
            max_tasks?: number;
            /** @description Unknown runtimes, and those of other daemons, are skipped. */
            runtime_ids?: string[];
        };
        ClaimedAgentDto: {
            id: string;
            name: string;
            instructions: string;
            custom_env?: {
                [key: string]: string;
            };
            custom_args?: string[];
            mcp_config?: {
                [key: string]: unknown;
            };
            model?: string;
            thinking_level?: string;
            service_tier?: string;
            runtime_config?: {
                [key: string]: unknown;
            };
        };
        SiblingRunDto: {
            task_id: string;
            issue_id: string;
            issue_identifier: string;
            issue_title: string;
            status: string;
            created_at: string;
            started_at?: string;
        };
        ClaimedCommentDto: {
            id: string;
            thread_id: string;
            /** @enum {string} */
            author_type: "member" | "agent" | "system";
            author_name: string;
            content: string;
            created_at: string;
        };
        ClaimDto: {
            id: string;
            agent_id: string;
            runtime_id: string;
            /** @description Empty when it has no issue. */
            issue_id: string;
            workspace_id: string;
            /** @enum {string} */
            status: "queued" | "deferred" | "dispatched" | "waiting_local_directory" | "running" | "completed" | "failed" | "cancelled";
            /** @enum {string} */
            kind: "comment" | "direct";
            priority: number;
            attempt: number;
            max_attempts: number;
            created_at: string;
            dispatched_at: string | null;
            started_at: string | null;
            completed_at: string | null;
            result: {
                [key: string]: unknown;
            } | null;
            error: string | null;
            failure_reason?: string;
            /** @description The failed task that this one retries. */
            parent_task_id?: string;
            is_leader_task?: boolean;
            trigger_comment_id?: string;
            trigger_summary?: string;
            coalesced_comment_ids?: string[];
            /** @description Comments that came after the claim. A later run carries them. */
            follow_up_comment_ids?: string[];
            delivered_comment_ids: string[];
            handoff_note?: string;
            wait_reason?: string;
            work_dir?: string;
            durable_work_dir?: string;
            branch_name?: string;
            attribution: components["schemas"]["AttributionDto"];
            usage?: components["schemas"]["UsageDto"][];
            /** @description The task token. It is shown only here. */
            auth_token: string;
            /** @description Counts the deliveries of this task. Pass it to `start`, which then refuses any but the latest. */
            delivery: number;
            /** @description Everyone who is accountable for some of the task's input. */
            accountable_user_ids: string[];
            agent: components["schemas"]["ClaimedAgentDto"];
            workspace_context?: string;
            /** @description The issue's title, to label the run. */
            thread_name?: string;
            issue_identifier?: string;
            repos?: components["schemas"]["RepoDto"][];
            leader_role_resolved: boolean;
            /** @description The owner of the runtime. */
            requesting_user_name?: string;
            requesting_user_profile_description?: string;
            /** @enum {string} */
            initiator_type?: "member" | "agent" | "system";
            initiator_id?: string;
            initiator_name?: string;
            initiator_email?: string;
            active_sibling_runs?: components["schemas"]["SiblingRunDto"][];
            prior_session_id?: string;
            prior_work_dir?: string;
            prior_session_resume_unavailable?: boolean;
            trigger_thread_id?: string;
            trigger_comment_content?: string;
            /** @enum {string} */
            trigger_author_type?: "member" | "agent" | "system";
            trigger_author_name?: string;
            /** @description Earlier comments that this run also answers, oldest first. */
            coalesced_comments?: components["schemas"]["ClaimedCommentDto"][];
            /** @description Other comments that came since the agent's previous run on the issue started. */
            new_comment_count?: number;
            new_comments_since?: string;
        };
        ClaimsDto: {
            tasks: components["schemas"]["ClaimDto"][];
        };
        StartDto: {
            /** @description The claim's `delivery`. If given, the start is refused once the task has been delivered again. */
            delivery?: number;
        };
        SessionDto: {
            session_id?: string;
            work_dir?: string;
        };
        TaskStatusDto: {
            /** @enum {string} */
            status: "queued" | "deferred" | "dispatched" | "waiting_local_directory" | "running" | "completed" | "failed" | "cancelled";
        };
        CompleteDto: {
            session_id?: string;
            work_dir?: string;
            durable_work_dir?: string;
            branch_name?: string;
            /** @description An earlier session that must not be resumed. */
            retired_session_id?: string;
            pr_url?: string;
            /** @description The agent's last words. They become its comment if it posted none. */
            output?: string;
            /** @description This run's session must not be resumed. */
            session_rollout_missing?: boolean;
        };
        FailDto: {
            session_id?: string;
            work_dir?: string;
            durable_work_dir?: string;
            branch_name?: string;
            /** @description An earlier session that must not be resumed. */
            retired_session_id?: string;
            /** @description Worked out from `error` if absent. */
            failure_reason?: string;
            error?: string;
            /** @description This run's session must not be resumed. */
            session_rollout_missing?: boolean;
        };
        RecoveryDto: {
            orphaned: number;
            retried: number;
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    getHealth: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HealthDto"];
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorDto"];
                };
            };
        };
    };
    getReadiness: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ReadinessDto"];
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorDto"];
                };
            };
        };
    };
    getHealthz: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ReadinessDto"];
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorDto"];
                };
            };
        };
    };
    getMe: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["UserDto"];
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorDto"];
                };
            };
        };
    };
    updateMe: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["UpdateUserDto"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["UserDto"];
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorDto"];
                };
            };
        };
    };
    listTokens: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TokenDto"][];
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorDto"];
                };
            };
        };
    };
    createToken: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CreateTokenDto"];
            };
        };
        responses: {
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NewTokenDto"];
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorDto"];
                };
            };
        };
    };
    renewToken: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RenewalDto"];
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorDto"];
                };
            };
        };
    };
    revokeToken: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorDto"];
                };
            };
        };
    };
    listWorkspaces: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WorkspaceDto"][];
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorDto"];
                };
            };
        };
    };
    createWorkspace: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CreateWorkspaceDto"];
            };
        };
        responses: {
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WorkspaceDto"];
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorDto"];
                };
            };
        };
    };
    getWorkspace: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                workspaceId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WorkspaceDto"];
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorDto"];
                };
            };
        };
    };
    putWorkspace: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                workspaceId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["UpdateWorkspaceDto"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WorkspaceDto"];
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorDto"];
                };
            };
        };
    };
    updateWorkspace: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                workspaceId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["UpdateWorkspaceDto"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WorkspaceDto"];
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorDto"];
                };
            };
        };
    };
    listMembers: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                workspaceId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MemberDto"][];
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorDto"];
                };
            };
        };
    };
    inviteMember: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                workspaceId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["InviteDto"];
            };
        };
        responses: {
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["InvitationDto"];
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorDto"];
                };
            };
        };
    };
    listMyInvitations: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["InvitationDto"][];
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorDto"];
                };
            };
        };
    };
    acceptInvitation: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MemberDto"];
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorDto"];
                };
            };
        };
    };
    declineInvitation: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorDto"];
                };
            };
        };
    };
    listAgents: {
        parameters: {
            query?: {
                include_archived?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AgentDto"][];
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorDto"];
                };
            };
        };
    };
    createAgent: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CreateAgentDto"];
            };
        };
        responses: {
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AgentDto"];
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorDto"];
                };
            };
        };
    };
    getAgent: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AgentDto"];
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorDto"];
                };
            };
        };
    };
    updateAgent: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["UpdateAgentDto"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AgentDto"];
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorDto"];
                };
            };
        };
    };
    archiveAgent: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AgentDto"];
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorDto"];
                };
            };
        };
    };
    restoreAgent: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AgentDto"];
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorDto"];
                };
            };
        };
    };
    listRuntimes: {
        parameters: {
            query?: {
                /** @description `me` for the caller's own. */
                owner?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RuntimeDto"][];
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorDto"];
                };
            };
        };
    };
    updateRuntime: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["UpdateRuntimeDto"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RuntimeDto"];
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorDto"];
                };
            };
        };
    };
    listDaemonWorkspaces: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DaemonWorkspaceDto"][];
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorDto"];
                };
            };
        };
    };
    registerDaemon: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RegisterDto"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RegistrationDto"];
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorDto"];
                };
            };
        };
    };
    getDaemonRepos: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                workspaceId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WorkspaceReposDto"];
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorDto"];
                };
            };
        };
    };
    sendHeartbeat: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["HeartbeatDto"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HeartbeatAckDto"];
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorDto"];
                };
            };
        };
    };
    deregisterDaemon: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["DeregisterDto"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OkDto"];
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorDto"];
                };
            };
        };
    };
    listIssues: {
        parameters: {
            query?: {
                /** @description A comma-separated list. */
                status?: string;
                /** @description A comma-separated list. */
                priority?: string;
                assignee_id?: string;
                /** @description At most 100, which is the default. */
                limit?: number;
                offset?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["IssuePageDto"];
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorDto"];
                };
            };
        };
    };
    createIssue: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CreateIssueDto"];
            };
        };
        responses: {
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["IssueDto"];
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorDto"];
                };
            };
        };
    };
    getIssue: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                issue: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["IssueDto"];
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorDto"];
                };
            };
        };
    };
    updateIssue: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                issue: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["UpdateIssueDto"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["IssueDto"];
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorDto"];
                };
            };
        };
    };
    listComments: {
        parameters: {
            query?: {
                /** @description Only comments created after this time. */
                since?: string;
                /** @description Only the thread that holds this comment. */
                thread?: string;
                /** @description With `thread`: the root and this many of the newest replies. */
                tail?: number;
                /** @description This many threads, whole, the one with the latest activity last. */
                recent?: number;
                /** @description From the header `X-Multica-Next-Before`. */
                before?: string;
                /** @description From the header `X-Multica-Next-Before-Id`. */
                before_id?: string;
                roots_only?: boolean;
                /** @description Cut each text to 200 characters. */
                summary?: boolean;
            };
            header?: never;
            path: {
                issue: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CommentDto"][];
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorDto"];
                };
            };
        };
    };
    postComment: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                issue: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PostCommentDto"];
            };
        };
        responses: {
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CommentDto"];
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorDto"];
                };
            };
        };
    };
    listSubscribers: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                issue: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SubscriberDto"][];
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorDto"];
                };
            };
        };
    };
    subscribe: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                issue: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ChooseSubscriberDto"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SubscribedDto"];
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorDto"];
                };
            };
        };
    };
    unsubscribe: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                issue: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ChooseSubscriberDto"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SubscribedDto"];
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorDto"];
                };
            };
        };
    };
    listInbox: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["InboxItemDto"][];
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorDto"];
                };
            };
        };
    };
    countUnread: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CountDto"];
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorDto"];
                };
            };
        };
    };
    appendMessages: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["MessageBatchDto"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OkDto"];
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorDto"];
                };
            };
        };
    };
    listMessages: {
        parameters: {
            query?: {
                /** @description Only messages after this `seq`. */
                since?: number;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TaskMessageDto"][];
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorDto"];
                };
            };
        };
    };
    reportUsage: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ReportUsageDto"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OkDto"];
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorDto"];
                };
            };
        };
    };
    listIssueRuns: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                issue: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TaskDto"][];
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorDto"];
                };
            };
        };
    };
    getTask: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TaskDto"];
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorDto"];
                };
            };
        };
    };
    cancelTask: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TaskDto"];
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorDto"];
                };
            };
        };
    };
    claimTasks: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ClaimRequestDto"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ClaimsDto"];
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorDto"];
                };
            };
        };
    };
    renewTaskLease: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                runtimeId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TaskDto"];
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorDto"];
                };
            };
        };
    };
    startTask: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["StartDto"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TaskDto"];
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorDto"];
                };
            };
        };
    };
    saveTaskSession: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SessionDto"];
            };
        };
        responses: {
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorDto"];
                };
            };
        };
    };
    getTaskStatus: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TaskStatusDto"];
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorDto"];
                };
            };
        };
    };
    completeTask: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CompleteDto"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TaskDto"];
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorDto"];
                };
            };
        };
    };
    failTask: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["FailDto"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TaskDto"];
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorDto"];
                };
            };
        };
    };
    recoverOrphans: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                runtimeId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RecoveryDto"];
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorDto"];
                };
            };
        };
    };
}
