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
    "/api/config": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What a client needs to know before anyone signs in. */
        get: operations["getConfig"];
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
        /** Extend the calling token to 90 days, if it has under 7 left and no scopes. */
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
    "/api/service-accounts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The workspace's service accounts, oldest first. */
        get: operations["listServiceAccounts"];
        put?: never;
        /** Add a member that cannot sign in, for an integration. */
        post: operations["createServiceAccount"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/service-accounts/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Remove a service account, and revoke its tokens. */
        delete: operations["deleteServiceAccount"];
        options?: never;
        head?: never;
        /** Change the fields given. */
        patch: operations["updateServiceAccount"];
        trace?: never;
    };
    "/api/service-accounts/{id}/tokens": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A service account's tokens, newest first. */
        get: operations["listServiceAccountTokens"];
        put?: never;
        /** Create a token for a service account. It reaches only this workspace, and has the scope `write` by default. */
        post: operations["createServiceAccountToken"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/service-accounts/{id}/tokens/{tokenId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Revoke one of a service account's tokens. */
        delete: operations["revokeServiceAccountToken"];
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
        /** Delete a workspace and all that is in it, for good. Only an owner may. */
        delete: operations["deleteWorkspace"];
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
    "/api/workspaces/{workspaceId}/members/{memberId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Remove a member. The agents on their machines are archived, and their tasks cancelled. */
        delete: operations["removeMember"];
        options?: never;
        head?: never;
        /** Change a member's role. Only an owner makes or unmakes an owner. */
        patch: operations["changeMemberRole"];
        trace?: never;
    };
    "/api/workspaces/{workspaceId}/leave": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Leave the workspace, with the same effects as being removed. */
        post: operations["leaveWorkspace"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/workspaces/{workspaceId}/invitations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The workspace's invitations that wait for an answer. */
        get: operations["listInvitations"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/workspaces/{workspaceId}/invitations/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Withdraw an invitation that has not been answered. */
        delete: operations["revokeInvitation"];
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
    "/api/invitations/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One of the caller's invitations. */
        get: operations["getInvitation"];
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
    "/auth/logout": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** End the calling session, if it still lasts, and clear the cookies. */
        post: operations["logOut"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/cli-token": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** A session of ten minutes, which the browser hands to `multica login`. Only a session may ask for one. */
        post: operations["createCliToken"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sessions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Where the caller is signed in, newest first. */
        get: operations["listSessions"];
        put?: never;
        post?: never;
        /** End all the caller's sessions but the calling one. */
        delete: operations["endOtherSessions"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sessions/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** End one of the caller's sessions. */
        delete: operations["endSession"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/auth/link": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Sign in with a one-time link from `multica admin login-link`. Sets the cookies. */
        post: operations["redeemLoginLink"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/workspaces/{workspaceId}/group-mappings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The identity provider's groups whose people are members here. */
        get: operations["listGroupMappings"];
        put?: never;
        /** Give a group a role here, or change its role. The caller must also be in `MULTICA_ADMIN_EMAILS`. */
        post: operations["setGroupMapping"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/workspaces/{workspaceId}/group-mappings/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Delete a mapping, and remove those who were members only through it. */
        delete: operations["deleteGroupMapping"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/auth/send-code": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Mail a sign-in code. 403 for an address that has no account and may not sign up, 429 for a repeat within a minute. */
        post: operations["sendCode"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/auth/verify-code": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Sign in with the code, creating the account if it is new. Sets the cookies. */
        post: operations["verifyCode"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/auth/device/start": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Begin to sign in a machine that has no browser. */
        post: operations["startDeviceSignIn"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/auth/device/poll": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Collect the person's answer. It waits for a minute, and is given once. */
        post: operations["pollDeviceSignIn"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/device/look-up": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The machine that waits with this code. Only a session may ask. */
        post: operations["lookUpDevice"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/device/answer": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Let that machine sign in as the caller, or turn it away. Only a session may. */
        post: operations["answerDevice"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/auth/oidc/login": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Send a browser to the OpenID Connect provider. */
        get: operations["beginOidc"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/auth/oidc/callback": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Where the provider sends it back. Sets the cookies, or leads to `/login?error=<code>`. */
        get: operations["finishOidc"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/auth/saml/metadata": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What a SAML identity provider needs to know of this server. This address is also the server's entity id. */
        get: operations["getSamlMetadata"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/auth/saml/login": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Send a browser to the SAML identity provider. */
        get: operations["beginSaml"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/auth/saml/acs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Where the provider posts its answer. A post from another site has no cookies, so this leads on to `finish`. */
        post: operations["takeSamlAnswer"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/auth/saml/finish": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Sets the cookies in the browser that began the sign-in, or leads to `/login?error=<code>`. */
        get: operations["finishSaml"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sso": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** How people sign in to this server, and what the identity provider has said of the caller. */
        get: operations["getSsoStatus"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/provisioning": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Whether SCIM is on, and what it has done to this workspace's people. */
        get: operations["getProvisioning"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/scim/v2/ServiceProviderConfig": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Which of SCIM's optional parts the server has. */
        get: operations["getScimConfig"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/scim/v2/ResourceTypes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Users and groups. */
        get: operations["listScimResourceTypes"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/scim/v2/ResourceTypes/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** `User` or `Group`. */
        get: operations["getScimResourceType"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/scim/v2/Schemas": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The attributes that the server keeps. */
        get: operations["listScimSchemas"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/scim/v2/Schemas/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One schema, by its URN. */
        get: operations["getScimSchema"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/scim/v2/Users": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** People's accounts, deactivated ones too, in a stable order. */
        get: operations["listScimUsers"];
        put?: never;
        /** Create an account, or take over the one with this address. */
        post: operations["createScimUser"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/scim/v2/Users/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One user. */
        get: operations["getScimUser"];
        /** Replace a user. Without `active`, that stays as it is. */
        put: operations["replaceScimUser"];
        post?: never;
        /** Deactivate a user, and take them out of SCIM's lists and groups. */
        delete: operations["deleteScimUser"];
        options?: never;
        head?: never;
        /** Change a user. Setting `active` to false ends their sessions, tokens, sockets and runs. */
        patch: operations["patchScimUser"];
        trace?: never;
    };
    "/scim/v2/Groups": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The identity provider's groups, oldest first. */
        get: operations["listScimGroups"];
        put?: never;
        /** Create a group. Its members join the workspaces that it is mapped to. */
        post: operations["createScimGroup"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/scim/v2/Groups/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One group. */
        get: operations["getScimGroup"];
        /** Replace the attributes given. */
        put: operations["replaceScimGroup"];
        post?: never;
        /** Delete a group. Its members lose what it alone gave them. */
        delete: operations["deleteScimGroup"];
        options?: never;
        head?: never;
        /** Rename a group, or add and remove members. */
        patch: operations["patchScimGroup"];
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
    "/api/agents/{id}/env": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** An agent's variables, in clear text. For its owner and admins. */
        get: operations["getAgentEnv"];
        /** Replace an agent's variables. */
        put: operations["setAgentEnv"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agents/{id}/skills": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The skills that an agent is bound to. */
        get: operations["listAgentSkills"];
        /** Replace an agent's skills. */
        put: operations["setAgentSkills"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agents/{id}/skills/add": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Add to an agent's skills. */
        post: operations["addAgentSkills"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agents/{id}/skills/{skillId}/enabled": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Switch one of an agent's skills on or off. */
        put: operations["enableAgentSkill"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agents/{id}/skills/{skillId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Take a skill from an agent. */
        delete: operations["removeAgentSkill"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agents/{id}/mcp-servers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The workspace's MCP servers that an agent is bound to. */
        get: operations["listAgentMcpServers"];
        put?: never;
        /** Give an agent one of the workspace's MCP servers. Its configuration then reaches the agent's machine. */
        post: operations["addAgentMcpServer"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agents/{id}/mcp-servers/{serverId}/enabled": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Switch one of an agent's MCP servers on or off. */
        put: operations["enableAgentMcpServer"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agents/{id}/mcp-servers/{serverId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Take an MCP server from an agent. */
        delete: operations["removeAgentMcpServer"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/skills": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The workspace's skills, without their text. */
        get: operations["listSkills"];
        put?: never;
        /** Create a skill. */
        post: operations["createSkill"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/skills/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Import a skill from a git URL, or from a zip archive in the form field `file`. JSON without `on_conflict` is answered with the skill alone. */
        post: operations["importSkill"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/skills/search": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Not offered: this server asks no outside catalogue. It always answers 502. */
        get: operations["searchSkills"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/skills/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One skill, with its files. */
        get: operations["getSkill"];
        /** Change the fields given. They apply from the next claim. */
        put: operations["updateSkill"];
        post?: never;
        /** Delete a skill, and take it from every agent. */
        delete: operations["deleteSkill"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/skills/{id}/refresh": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Read a skill again from the URL that it was imported from. Local edits are lost. */
        post: operations["refreshSkill"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/skills/{id}/files": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A skill's supporting files. */
        get: operations["listSkillFiles"];
        /** Add or replace one supporting file. */
        put: operations["putSkillFile"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/skills/{id}/files/{fileId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Delete one supporting file. */
        delete: operations["deleteSkillFile"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/workspaces/{workspaceId}/mcp-servers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The MCP servers that the workspace's agents can be given. */
        get: operations["listMcpServers"];
        put?: never;
        /** Add an MCP server to the workspace. */
        post: operations["createMcpServer"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/workspaces/{workspaceId}/mcp-servers/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Rename an MCP server, or replace its configuration. */
        put: operations["updateMcpServer"];
        post?: never;
        /** Remove an MCP server from the workspace and from every agent. */
        delete: operations["deleteMcpServer"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/workspaces/{workspaceId}/runtime-profiles": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The workspace's runtime profiles. */
        get: operations["listRuntimeProfiles"];
        put?: never;
        /** Define another command that speaks a known agent CLI's protocol. */
        post: operations["createRuntimeProfile"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/daemon/workspaces/{workspaceId}/runtime-profiles": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The profiles that a daemon should look for on its machine. */
        get: operations["listEnabledRuntimeProfiles"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/workspaces/{workspaceId}/runtime-profiles/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One runtime profile. */
        get: operations["getRuntimeProfile"];
        /** The same as PATCH. */
        put: operations["putRuntimeProfile"];
        post?: never;
        /** Delete a profile and its runtimes. Refused while an agent uses one. */
        delete: operations["deleteRuntimeProfile"];
        options?: never;
        head?: never;
        /** Change the fields given. */
        patch: operations["updateRuntimeProfile"];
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
        /** Delete a runtime that no agent uses, and cancel its unfinished tasks. */
        delete: operations["deleteRuntime"];
        options?: never;
        head?: never;
        /** Rename a runtime, or change who may put agents on it. */
        patch: operations["updateRuntime"];
        trace?: never;
    };
    "/api/runtimes/{id}/unbind-agents-and-delete": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Delete a runtime, leaving its agents without one. */
        post: operations["unbindAgentsAndDeleteRuntime"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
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
    "/api/runtimes/{runtimeId}/models": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Ask a runtime which models it offers. Poll the request for the answer. */
        post: operations["requestModelList"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/runtimes/{runtimeId}/models/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A request for a runtime's models, with the answer once there is one. */
        get: operations["getModelList"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/daemon/runtimes/{runtimeId}/models/{id}/result": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Answer a heartbeat's `pending_model_list`. */
        post: operations["reportModelList"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/squads": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The squads that are not archived. */
        get: operations["listSquads"];
        put?: never;
        /** Create a squad. Assigning or mentioning it wakes its leader alone. */
        post: operations["createSquad"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/squads/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One squad. */
        get: operations["getSquad"];
        /** Change the fields given. */
        put: operations["updateSquad"];
        post?: never;
        /** Archive a squad for good, and hand its issues and autopilots to its leader. */
        delete: operations["archiveSquad"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/squads/{id}/members": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A squad's agents and people. */
        get: operations["listSquadMembers"];
        put?: never;
        /** Add an agent or a person. Belonging to a squad grants nothing. */
        post: operations["addSquadMember"];
        /** Remove a member other than the leader. */
        delete: operations["removeSquadMember"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/squads/{id}/members/role": {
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
        /** Change a member's role. */
        patch: operations["setSquadRole"];
        trace?: never;
    };
    "/api/issues": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A page of issues, in board order unless sorted. Filters combine with AND, and the items of a list with OR. */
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
    "/api/issues/query": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The same as listing issues, for filters too long for a URL. */
        post: operations["queryIssues"];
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
        /** Change the fields given. `null` clears the assignee, parent, project, stage or a date. */
        put: operations["updateIssue"];
        post?: never;
        /** Delete an issue for good, erase its text everywhere, and cancel its runs. Its sub-issues stay. */
        delete: operations["deleteIssue"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/issues/{issue}/move": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Put an issue between two others on the board. */
        post: operations["moveIssue"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/issues/batch-update": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Make the same change to several issues. If one refuses it, none is changed. */
        post: operations["updateIssues"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/issues/batch-delete": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Delete several issues. */
        post: operations["deleteIssues"];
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
    "/api/comments/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Change a comment's text. Its unfinished runs are cancelled, and the new text is routed as if just posted. */
        put: operations["editComment"];
        post?: never;
        /** Delete a comment and its replies, erase their text everywhere, and cancel their unfinished runs. */
        delete: operations["deleteComment"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/comments/{id}/resolve": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Resolve a thread, by its root or by the reply that concludes it. An earlier mark is cleared. */
        post: operations["resolveComment"];
        /** Clear this comment's mark. */
        delete: operations["unresolveComment"];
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
    "/api/issues/{issue}/unsubscribe/subtree": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Stop following the issue and all its sub-issues, including those that the person's runs file later. */
        post: operations["unsubscribeFromSubtree"];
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
    "/api/inbox/archived": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The caller's archived items, newest first. */
        get: operations["listArchivedInbox"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/inbox/unread-summary": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The unread count in each workspace that has one. */
        get: operations["summariseUnread"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/inbox/{id}/read": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Mark an item as read. */
        post: operations["markRead"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/inbox/{id}/unread": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Mark an item as unread. */
        post: operations["markUnread"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/inbox/{id}/archive": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Archive an item, with all others of its issue. */
        post: operations["archiveInboxItem"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/inbox/{id}/unarchive": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Restore an item, with all others of its issue. */
        post: operations["unarchiveInboxItem"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/inbox/batch-read": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Mark some items as read, with all others of their issues. */
        post: operations["markManyRead"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/inbox/batch-archive": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Archive some items, with all others of their issues. */
        post: operations["archiveMany"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/inbox/mark-all-read": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Mark every item as read. */
        post: operations["markAllRead"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/inbox/archive-all": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Archive every item. */
        post: operations["archiveAll"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/inbox/archive-all-read": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Archive the issues whose newest item is read. */
        post: operations["archiveAllRead"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/inbox/archive-completed": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Archive the items of closed issues. */
        post: operations["archiveCompleted"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/issues/{issue}/timeline": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** An issue's activities and comments, oldest first. `X-Timeline-Truncated` names a kind that has over 2,000. */
        get: operations["getTimeline"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/upload-file": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Upload a file of at most 100 MiB. Link it here, or later through `attachment_ids`. A chat's run gives its own `task_id` to add the file to its reply. */
        post: operations["uploadFile"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/issues/{issue}/attachments": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The files on an issue and on its comments. */
        get: operations["listAttachments"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/attachments/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One attachment, with a signed `download_url`. */
        get: operations["getAttachment"];
        put?: never;
        post?: never;
        /** Delete an attachment and its bytes. */
        delete: operations["deleteAttachment"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/attachments/{id}/download": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The file's bytes, at its stable address. */
        get: operations["downloadAttachment"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/uploads/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The same, at the address in `url`. */
        get: operations["downloadUpload"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/attachments/{id}/signed-download": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The file's bytes, for whoever holds a signed link. */
        get: operations["downloadSigned"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/attachments/{id}/content": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A text file of at most 2 MiB, as plain text. Its own type is in `X-Original-Content-Type`. */
        get: operations["previewAttachment"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/issues/{issue}/context": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** An issue, its relatives, one thread and a summary of the others, within a size budget. */
        get: operations["getIssueContext"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/notification-preferences": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The caller's choices in this workspace. A group that is not named is `all`. */
        get: operations["getPreferences"];
        /** Replace the caller's choices. Items of a muted group are never made. */
        put: operations["replacePreferences"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /** Change the groups given. */
        patch: operations["updatePreferences"];
        trace?: never;
    };
    "/api/issues/{issue}/children": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** An issue's sub-issues, by number. */
        get: operations["listChildren"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/issues/children": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The sub-issues of several issues, by number. */
        get: operations["listChildrenOfMany"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/issues/child-progress": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** For each issue that has sub-issues, how many of them are closed. */
        get: operations["getChildProgress"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/issues/{issue}/pull-requests": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Always empty, since the server has no connection to a code host. Agents record a pull request's URL in the metadata. */
        get: operations["listPullRequests"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/labels": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The workspace's labels, by name. */
        get: operations["listLabels"];
        put?: never;
        /** Add a label. Names are unique, ignoring case. */
        post: operations["createLabel"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/labels/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One label. */
        get: operations["getLabel"];
        /** Change the fields given. */
        put: operations["updateLabel"];
        post?: never;
        /** Delete a label, and take it off every issue. */
        delete: operations["deleteLabel"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/issues/{issue}/labels": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** An issue's labels. */
        get: operations["listIssueLabels"];
        put?: never;
        /** Put a label on an issue. Doing so twice is harmless. */
        post: operations["attachLabel"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/issues/{issue}/labels/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Take a label off an issue. */
        delete: operations["detachLabel"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/issues/{issue}/metadata": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** An issue's metadata. */
        get: operations["getMetadata"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/issues/{issue}/metadata/{key}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Set one key to a string, number or boolean. An issue has at most 50 keys, in 8,192 bytes. */
        put: operations["setMetadata"];
        post?: never;
        /** Delete one key. A missing key is no error. */
        delete: operations["deleteMetadata"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/projects": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The workspace's projects, newest first. */
        get: operations["listProjects"];
        put?: never;
        /** Start a project, with any resources. */
        post: operations["createProject"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/projects/names": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The ids and titles of the workspace's projects, newest first. It counts no issues, and so is quick at any size. */
        get: operations["listProjectNames"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/projects/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One project, with its progress. */
        get: operations["getProject"];
        /** Change the fields given. */
        put: operations["updateProject"];
        post?: never;
        /** Delete a project and its resources. Its issues stay, without a project. */
        delete: operations["deleteProject"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/projects/{id}/resources": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The repositories and directories that the project's runs work in. */
        get: operations["listResources"];
        put?: never;
        /** Give the project a repository, or a directory on the caller's own machine. */
        post: operations["createResource"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/projects/{id}/resources/{resourceId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Change a resource. Runs that have started are not affected. */
        put: operations["updateResource"];
        post?: never;
        /** Remove a resource from the project. */
        delete: operations["deleteResource"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/properties": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The typed fields that the workspace's issues can have. */
        get: operations["listProperties"];
        put?: never;
        /** Define a property. A workspace has at most 20 active ones. */
        post: operations["createProperty"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/properties/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One property. */
        get: operations["getProperty"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /** Change, archive or restore a property. An option that an issue holds cannot be dropped. */
        patch: operations["updateProperty"];
        trace?: never;
    };
    "/api/issues/{issue}/properties/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Set a property on an issue: option ids for selects, and `member:<uuid>` for actors. */
        put: operations["setIssueProperty"];
        post?: never;
        /** Clear a property on an issue. */
        delete: operations["unsetIssueProperty"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/issues/{issue}/reactions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** React to an issue. */
        post: operations["reactToIssue"];
        /** Take back the caller's reaction to an issue. */
        delete: operations["removeIssueReaction"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/comments/{id}/reactions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** React to a comment. */
        post: operations["reactToComment"];
        /** Take back the caller's reaction to a comment. */
        delete: operations["removeCommentReaction"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/issues/search": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Search titles, descriptions and comments. Closed issues are left out unless asked for. */
        get: operations["searchIssues"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/projects/search": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Search projects' titles and descriptions. */
        get: operations["searchProjects"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/issue-statuses": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The built-in statuses, each followed by the custom ones of its category. */
        get: operations["listStatuses"];
        put?: never;
        /** Add a custom status. It behaves as its category does. */
        post: operations["createStatus"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/issue-statuses/{id}": {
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
        /** Change, archive or restore a custom status. */
        patch: operations["updateStatus"];
        trace?: never;
    };
    "/api/daemon/tasks/{id}/messages": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The transcript of one of the daemon's own tasks. */
        get: operations["listDaemonMessages"];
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
    "/api/issues/{issue}/usage": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What all of an issue's runs have used. */
        get: operations["getIssueUsage"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/runtimes/{id}/usage": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A runtime's tokens by day, provider and model, by default for 90 days. */
        get: operations["getRuntimeUsage"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/runtimes/{id}/usage/by-agent": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A runtime's tokens by agent, provider and model. */
        get: operations["getRuntimeUsageByAgent"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/runtimes/{id}/usage/by-hour": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A runtime's tokens by hour of the day and model. */
        get: operations["getRuntimeUsageByHour"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/runtimes/{id}/activity": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A runtime's runs by hour of the day, by default for a year. */
        get: operations["getRuntimeActivity"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/dashboard/usage/daily": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The workspace's tokens by day, provider and model. */
        get: operations["getDailyUsage"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/dashboard/usage/by-agent": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The workspace's tokens by agent, provider and model. */
        get: operations["getUsageByAgent"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/dashboard/usage/by-person": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The workspace's tokens by accountable person, provider and model. */
        get: operations["getUsageByPerson"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/dashboard/runtime/daily": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** How long finished runs took, by day. */
        get: operations["getDailyRunTime"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/dashboard/agent-runtime": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** How long finished runs took, by agent. */
        get: operations["getRunTimeByAgent"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/dashboard/failures/daily": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** How runs ended, by day and reason. */
        get: operations["getDailyFailures"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/dashboard/failures/by-agent": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** How runs ended, by agent and reason. */
        get: operations["getFailuresByAgent"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/issues/{issue}/squad-evaluated": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** For a squad's leader: put this turn's decision on the issue's timeline. */
        post: operations["recordSquadEvaluation"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/squads/{id}/members/status": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What each of a squad's agents is doing. */
        get: operations["getSquadStatus"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/issues/{issue}/why": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What each recent comment or change woke and by which rule, or why it woke nobody, and what waiting runs wait for. */
        get: operations["explainIssue"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/tasks/{id}/chain": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** How a run came about: from what a person did, through each agent that woke the next. */
        get: operations["getTaskChain"];
        put?: never;
        post?: never;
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
    "/api/issues/{issue}/active-task": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The issue's unfinished runs, newest first. */
        get: operations["listUnfinishedRuns"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agents/{id}/tasks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** An agent's runs, newest first, but for those of other people's chats. */
        get: operations["listAgentRuns"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agent-task-snapshot": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** For each agent that the caller may see: its unfinished runs, and the last that completed or failed. */
        get: operations["getAgentTaskSnapshot"];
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
    "/api/issues/{issue}/tasks/{id}/cancel": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Stop a run of this issue. */
        post: operations["cancelIssueTask"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agents/{id}/cancel-tasks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Stop all of an agent's runs. */
        post: operations["cancelAgentTasks"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/issues/{issue}/comments/trigger-preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Who a comment would wake, and which of its mentions would be refused. Nothing changes. */
        post: operations["previewComment"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/issues/preview-trigger": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The runs that an assignee or status would start. Nothing changes. */
        post: operations["previewIssueWrites"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/issues/{issue}/rerun": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Run an agent on the issue again. A task that waits in the same slot is replaced; a running one is left alone. */
        post: operations["rerunIssue"];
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
    "/api/daemon/claim": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The same as `tasks/claim`. */
        post: operations["claim"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/daemon/runtimes/{runtimeId}/tasks/claim": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Take the next task of one runtime. */
        post: operations["claimRuntimeTask"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/daemon/runtimes/{runtimeId}/tasks/pending": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A runtime's queued and dispatched tasks, highest priority and then oldest first. */
        get: operations["listPendingTasks"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/daemon/tasks/{id}/steering": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The comments that a running task may be given now: its originator's, in its thread, that wait for a follow-up run. */
        get: operations["listSteeringComments"];
        put?: never;
        /** Say that the agent CLI took one of them. It moves to this task. A late or repeated call changes nothing. */
        post: operations["confirmSteering"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/budgets": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** All budgets, for an admin. Others get the workspace's, their own and those of their agents. */
        get: operations["listBudgets"];
        put?: never;
        /** Cap what runs spend in a day or a month. What this period has already cost counts. */
        post: operations["createBudget"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/budgets/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Change the limit. Runs that were waiting go on if there is room. */
        put: operations["updateBudget"];
        post?: never;
        /** Remove a budget. */
        delete: operations["deleteBudget"];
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
    "/api/daemon/tasks/{id}/wait-local-directory": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Say that a claimed task is waiting for a local directory. */
        post: operations["waitForDirectory"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/daemon/tasks/{id}/progress": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Say how far a run has got, to those who watch on the socket. */
        post: operations["reportProgress"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/daemon/tasks/{id}/cancel-ack": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Say that a cancelled task's agent has stopped, and where its work was left. */
        post: operations["acknowledgeCancel"];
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
    "/api/daemon/workspaces/{workspaceId}/issues/gc-check": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The state of several issues. */
        post: operations["checkIssues"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/daemon/issues/{id}/gc-check": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The state of one issue. */
        get: operations["checkIssue"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/daemon/tasks/{id}/gc-check": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The state of one task. */
        get: operations["checkTask"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/autopilots": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The workspace's autopilots, newest first. */
        get: operations["listAutopilots"];
        put?: never;
        /** Create an autopilot. It fires by hand until it has a trigger. */
        post: operations["createAutopilot"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/autopilots/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One autopilot, with its triggers and collaborators. */
        get: operations["getAutopilot"];
        put?: never;
        post?: never;
        /** Archive an autopilot. Its history stays. */
        delete: operations["archiveAutopilot"];
        options?: never;
        head?: never;
        /** Change the fields given. `status` pauses, resumes or restores it. */
        patch: operations["updateAutopilot"];
        trace?: never;
    };
    "/api/autopilots/{id}/collaborators": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Let a member change and run it, and see its webhook URLs. */
        post: operations["addAutopilotCollaborator"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/autopilots/{id}/collaborators/{userId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Remove a collaborator. */
        delete: operations["removeAutopilotCollaborator"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/autopilots/cron-preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The next five times at which a schedule would fire. */
        get: operations["previewCron"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/autopilots/{id}/triggers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Add a schedule or a webhook. */
        post: operations["addAutopilotTrigger"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/autopilots/{id}/triggers/{triggerId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Delete a trigger. Its runs and deliveries stay. */
        delete: operations["deleteAutopilotTrigger"];
        options?: never;
        head?: never;
        /** Change the fields given. */
        patch: operations["updateAutopilotTrigger"];
        trace?: never;
    };
    "/api/autopilots/{id}/triggers/{triggerId}/rotate-webhook-token": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Give a webhook a new URL. The old one stops working at once. */
        post: operations["rotateAutopilotWebhookToken"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/autopilots/{id}/triggers/{triggerId}/signing-secret": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Set the secret that a webhook's requests must be signed with, or clear it with an empty one. */
        put: operations["setAutopilotSigningSecret"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/autopilots/{id}/trigger": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Run an autopilot now, as the caller. The run may be `skipped`, with a reason. */
        post: operations["runAutopilot"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/autopilots/{id}/runs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** An autopilot's runs, newest first. */
        get: operations["listAutopilotRuns"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/autopilots/{id}/runs/{runId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One run, with its payload. */
        get: operations["getAutopilotRun"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/daemon/autopilot-runs/{id}/gc-check": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The state of an autopilot's run, which a daemon asks before it deletes the workdir. */
        get: operations["checkAutopilotRun"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/webhooks/autopilots/{token}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Fire an autopilot from outside, with a JSON object or array of at most 256 KiB. If the trigger has a signing
         *     secret, send `X-Hub-Signature-256`. A repeat is recognised by `Idempotency-Key` or `X-GitHub-Delivery`.
         */
        post: operations["receiveAutopilotWebhook"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/autopilots/{id}/deliveries": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The requests that an autopilot's webhooks have received, newest first. */
        get: operations["listAutopilotDeliveries"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/autopilots/{id}/deliveries/{deliveryId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One delivery, with its headers and body. */
        get: operations["getAutopilotDelivery"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/autopilots/{id}/deliveries/{deliveryId}/replay": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Deliver the same event again, as a new delivery with a new run. */
        post: operations["replayAutopilotDelivery"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/chat/sessions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Your chats: pinned ones first, then by their latest activity. */
        get: operations["listChats"];
        put?: never;
        /** Begin a chat with an agent. Nobody else can read it, admins included. */
        post: operations["createChat"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/chat/sessions/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One of your chats. */
        get: operations["getChat"];
        put?: never;
        post?: never;
        /** Delete a chat for good, with its messages, files and transcripts, and cancel its runs. */
        delete: operations["deleteChat"];
        options?: never;
        head?: never;
        /** Change either a chat's title or its project. */
        patch: operations["updateChat"];
        trace?: never;
    };
    "/api/chat/sessions/{id}/pin": {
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
        /** Keep a chat at the top of your list, or stop doing so. */
        patch: operations["pinChat"];
        trace?: never;
    };
    "/api/chat/sessions/{id}/archive": {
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
        /** Make a chat read-only, or restore it. Messages that were already sent are still answered. */
        patch: operations["archiveChat"];
        trace?: never;
    };
    "/api/chat/sessions/{id}/read": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Mark a chat's replies as read. */
        post: operations["markChatRead"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/daemon/chat-sessions/{id}/gc-check": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The state of a chat, which a daemon asks before it deletes the workdir. A 404 means that the chat is gone. */
        get: operations["checkChat"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/chat/sessions/{id}/messages": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The whole conversation, oldest first. Messages that wait for their turn are not in it yet. */
        get: operations["listChatMessages"];
        put?: never;
        /** Send a message. It gets a run of its own, after those of the messages before it. Mentions in it wake nobody. */
        post: operations["sendChatMessage"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/chat/sessions/{id}/messages/page": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The latest messages of the conversation, or those before a cursor. */
        get: operations["pageChatMessages"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/chat/sessions/{id}/messages/{messageId}/quick-actions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Have the server's model suggest other quick replies to the latest reply. It answers with that reply. */
        post: operations["renewQuickActions"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/chat/history": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** For a run that answers a chat: the latest messages of that chat. */
        get: operations["getChatHistory"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/chat/thread": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** For a run that answers a chat. Chats have no threads, so this is empty, with a note. */
        get: operations["getChatThread"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/chat/pending-tasks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The unfinished runs of all your chats, oldest first. */
        get: operations["listPendingChatTasks"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/chat/sessions/{id}/pending-task": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A chat's present turn, the messages that wait, and its drafts. */
        get: operations["getChatQueue"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/chat/sessions/{id}/queued-tasks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Remove all the messages that wait. The present turn goes on. */
        delete: operations["clearChatQueue"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/chat/sessions/{id}/queued-tasks/{taskId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Remove one message that waits. */
        delete: operations["removeWaitingMessage"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/chat/sessions/{id}/queued-tasks/{taskId}/prioritize": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Make a message that waits the next to run. */
        post: operations["prioritizeWaitingMessage"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/chat/sessions/{id}/drafts/{messageId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Discard a message that was withdrawn, with its files. */
        delete: operations["discardChatDraft"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/issues/quick-create": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Has an agent turn a sentence into one issue. The outcome comes to the caller's inbox. */
        post: operations["quickCreateIssue"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/issue-wakeups": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A page of the workspace's wakeup rules. */
        get: operations["listWorkspaceWakeups"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/issues/{issue}/wakeups": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** An issue's wakeup rules, oldest first. */
        get: operations["listWakeups"];
        put?: never;
        /** Save a rule that wakes an agent on this issue later. Unknown fields are refused. */
        post: operations["createWakeup"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/issues/{issue}/wakeups/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Replace a rule whole, and enable it. Its unclaimed runs are cancelled. */
        put: operations["replaceWakeup"];
        post?: never;
        /** Delete a rule, and cancel its unclaimed runs. */
        delete: operations["deleteWakeup"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/issues/{issue}/wakeups/{id}/disable": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Switch a rule off, and cancel its unclaimed runs. */
        post: operations["disableWakeup"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/issues/{issue}/wakeups/{id}/enable": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Start a disabled, paused or ended rule again, as a new revision. A stale revision is a conflict. */
        post: operations["enableWakeup"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/issues/{issue}/wakeups/{id}/instruction": {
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
        /** Change only the instruction. The revision and the waiting work stay. */
        patch: operations["rewordWakeup"];
        trace?: never;
    };
    "/api/issues/{issue}/wakeups/{id}/trigger": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Fire a rule now. It goes on waiting for what it was waiting for. */
        post: operations["triggerWakeup"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/issues/{issue}/wakeups/{id}/checkin": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** For a run of an `every` or `cron` rule that found nothing new: leave a note in place of a comment. */
        post: operations["checkInWakeup"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/issues/{issue}/wakeups/{id}/runs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The latest 100 runs that a rule started, newest first. */
        get: operations["listWakeupRuns"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/child-done": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Whether closed sub-issues wake their parent's assignee in this workspace, and with what instruction. */
        get: operations["getChildDoneDefaults"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /** Change that, for every issue that has not chosen for itself. */
        patch: operations["setChildDoneDefaults"];
        trace?: never;
    };
    "/api/issues/{issue}/child-done": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Whether this issue's closed sub-issues wake its assignee, and with what instruction. */
        get: operations["getChildDone"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /** Change that for this issue. Switching it on does not fire for sub-issues that are already closed. */
        patch: operations["setChildDone"];
        trace?: never;
    };
    "/api/events": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The workspace's events that the caller may see, in order. With `Accept: text/event-stream`, as they happen. */
        get: operations["listEvents"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/audit": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Who did what in the workspace, newest first. */
        get: operations["listAudit"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/audit/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Every matching entry, oldest first, as JSON Lines or CSV. The export is itself recorded. */
        get: operations["exportAudit"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/me/audit": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The caller's own sign-ins, tokens and account changes, newest first. */
        get: operations["listAccountAudit"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/webhook-endpoints": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The addresses that the workspace's events are sent to, oldest first. */
        get: operations["listWebhookEndpoints"];
        put?: never;
        /** Send events to an address from now on. The answer holds the signing secret, which is not shown again. */
        post: operations["createWebhookEndpoint"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/webhook-endpoints/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One endpoint. */
        get: operations["getWebhookEndpoint"];
        put?: never;
        post?: never;
        /** Delete an endpoint and its deliveries. */
        delete: operations["deleteWebhookEndpoint"];
        options?: never;
        head?: never;
        /** Change the fields given, or switch it on or off. */
        patch: operations["updateWebhookEndpoint"];
        trace?: never;
    };
    "/api/webhook-endpoints/{id}/rotate-secret": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Make a new secret. For a day, deliveries are signed with the old one too. */
        post: operations["rotateWebhookEndpointSecret"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/webhook-endpoints/{id}/ping": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Send one event of the type `ping`, and wait for the outcome. */
        post: operations["pingWebhookEndpoint"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/webhook-endpoints/{id}/replay": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Send again every delivery that has failed. */
        post: operations["replayFailedWebhookDeliveries"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/webhook-endpoints/{id}/deliveries": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** An endpoint's deliveries of the last 30 days, newest first. */
        get: operations["listWebhookDeliveries"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/webhook-endpoints/{id}/deliveries/{deliveryId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One delivery, with its body. */
        get: operations["getWebhookDelivery"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/webhook-endpoints/{id}/deliveries/{deliveryId}/replay": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Send a delivery again, with the same `webhook-id`. */
        post: operations["replayWebhookDelivery"];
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
        HealthDto: {
            /** @enum {string} */
            status: "ok";
        };
        ReadinessChecksDto: {
            /** @enum {string} */
            db: "error" | "ok";
            /** @enum {string} */
            migrations: "pending" | "unknown" | "ok";
        };
        ReadinessDto: {
            /** @enum {string} */
            status: "ok" | "not_ready";
            checks: components["schemas"]["ReadinessChecksDto"];
        };
        SsoOfferDto: {
            /**
             * @description Send the browser to `/auth/<protocol>/login`.
             * @enum {string}
             */
            protocol: "oidc" | "saml";
            /** @description What to call the provider. It may be empty. */
            name: string;
        };
        SignInOfferDto: {
            /** @description Whether codes are sent by mail. */
            email: boolean;
            providers: components["schemas"]["SsoOfferDto"][];
            sso_only: boolean;
            /** @description The hosts to which the sign-in page may hand a session for `multica login`. */
            cli_callback_hosts: string[];
        };
        PublicConfigDto: {
            /** @description Whether addresses of some domains may sign up uninvited. */
            allow_signup: boolean;
            sign_in: components["schemas"]["SignInOfferDto"];
            /** @description Always empty: files are served by this server. */
            cdn_domain: string;
            /** @description Whether a project's local directory may have the mode `worktree`. */
            local_worktree_supported: boolean;
            server_version: string;
            /** @description The address to give to `multica login`, if the operator has set one. */
            daemon_server_url?: string;
            daemon_app_url?: string;
        };
        UserDto: {
            /** Format: uuid */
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
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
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
            /** Format: uuid */
            id: string;
            name: string;
            token_prefix: string;
            /** @description `null` for a token with no limits. */
            scopes: ("read" | "write" | "manage" | "daemon")[] | null;
            /** @description The only workspace that it reaches, if it has one. */
            workspace_id: string | null;
            expires_at: string | null;
            last_used_at: string | null;
            /** Format: date-time */
            created_at: string;
        };
        CreateTokenDto: {
            name: string;
            /** @description Absent or 0 for a token that never expires. */
            expires_in_days?: number;
            /**
             * Format: uuid
             * @description The only workspace that it may reach.
             */
            workspace_id?: string;
            /** @description `write` includes `read`, and `manage` both. With `daemon` alone, the token starts with `mdt_`. */
            scopes?: ("read" | "write" | "manage" | "daemon")[];
        };
        NewTokenDto: {
            /** Format: uuid */
            id: string;
            name: string;
            token_prefix: string;
            /** @description `null` for a token with no limits. */
            scopes: ("read" | "write" | "manage" | "daemon")[] | null;
            /** @description The only workspace that it reaches, if it has one. */
            workspace_id: string | null;
            expires_at: string | null;
            last_used_at: string | null;
            /** Format: date-time */
            created_at: string;
            /** @description Shown only here. */
            token: string;
        };
        RenewalDto: {
            /** @description Empty if the token never expires. */
            expires_at: string;
            renewed: boolean;
        };
        ServiceAccountDto: {
            /**
             * Format: uuid
             * @description Its user id, which names it as an author or assignee.
             */
            id: string;
            name: string;
            description: string;
            /** @enum {string} */
            role: "member" | "owner" | "admin";
            /** Format: date-time */
            created_at: string;
        };
        CreateServiceAccountDto: {
            description?: string;
            name: string;
            /**
             * @description `member` by default.
             * @enum {string}
             */
            role?: "member" | "admin";
        };
        UpdateServiceAccountDto: {
            description?: string;
            name?: string;
            /**
             * @description `member` by default.
             * @enum {string}
             */
            role?: "member" | "admin";
        };
        TokenSettingsDto: {
            name: string;
            /** @description Absent or 0 for a token that never expires. */
            expires_in_days?: number;
            /** @description `write` includes `read`, and `manage` both. With `daemon` alone, the token starts with `mdt_`. */
            scopes?: ("read" | "write" | "manage" | "daemon")[];
        };
        RepoDto: {
            url: string;
            description?: string;
            ref?: string;
        };
        WorkspaceDto: {
            /** Format: uuid */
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
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            updated_at: string;
        };
        CreateWorkspaceDto: {
            description?: string;
            context?: string;
            /** @description By default, the first four letters and digits of the slug. */
            issue_prefix?: string;
            name: string;
            slug: string;
        };
        UpdateWorkspaceDto: {
            description?: string;
            context?: string;
            /** @description By default, the first four letters and digits of the slug. */
            issue_prefix?: string;
            name?: string;
            avatar_url?: string;
            /** @description Replaces all settings. */
            settings?: {
                [key: string]: unknown;
            };
            /** @description Replaces the list. */
            repos?: components["schemas"]["RepoDto"][];
        };
        MemberDto: {
            /**
             * Format: uuid
             * @description The membership's id. Everywhere else, a member is named by `user_id`.
             */
            id: string;
            /** Format: uuid */
            workspace_id: string;
            /** Format: uuid */
            user_id: string;
            /** @enum {string} */
            role: "member" | "owner" | "admin";
            /** Format: date-time */
            created_at: string;
            name: string;
            email: string;
            avatar_url: string | null;
            /** @description An integration, which cannot sign in. */
            is_service_account: boolean;
        };
        ChangeRoleDto: {
            /** @enum {string} */
            role: "member" | "owner" | "admin";
        };
        InviteDto: {
            /** Format: email */
            email: string;
            /** @enum {string} */
            role?: "member" | "admin";
        };
        InvitationDto: {
            /** Format: uuid */
            id: string;
            /** Format: uuid */
            workspace_id: string;
            workspace_name: string;
            /** Format: uuid */
            inviter_id: string;
            inviter_name: string;
            inviter_email: string;
            invitee_email: string;
            invitee_user_id: string | null;
            /** @enum {string} */
            role: "member" | "admin";
            /** @enum {string} */
            status: "pending" | "revoked" | "accepted" | "declined" | "expired";
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            updated_at: string;
            /** Format: date-time */
            expires_at: string;
        };
        NoticeDto: {
            message: string;
        };
        SessionTokenDto: {
            /** @description A JWT that names the session. */
            token: string;
        };
        SignInSessionDto: {
            /** Format: uuid */
            id: string;
            /**
             * @description How it began. `cli` and `device` last only until `multica login` has made its personal token.
             * @enum {string}
             */
            method: "link" | "email" | "oidc" | "saml" | "cli" | "device";
            ip: string;
            user_agent: string;
            /** @description Whether this request came with it. */
            current: boolean;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            last_used_at: string;
            /** Format: date-time */
            expires_at: string;
        };
        RedeemLinkDto: {
            /** @description What follows `#` in the link. */
            code: string;
        };
        SignedInDto: {
            /** @description A JWT that names the session. */
            token: string;
            user: components["schemas"]["UserDto"];
        };
        GroupMappingDto: {
            /** Format: uuid */
            id: string;
            /** Format: uuid */
            workspace_id: string;
            group: string;
            /** @enum {string} */
            role: "member" | "admin";
            /** @description How many people the server has seen in the group. */
            people: number;
            /** Format: date-time */
            created_at: string;
        };
        GroupMappingsDto: {
            mappings: components["schemas"]["GroupMappingDto"][];
            /** @description Whether the caller may add and change mappings, and not only delete them. */
            may_set: boolean;
        };
        SetGroupMappingDto: {
            /** @description The group's name or id, as the identity provider sends it, in any letter case. */
            group: string;
            /**
             * @description By default `member`. No group makes an owner.
             * @enum {string}
             */
            role?: "member" | "admin";
        };
        SendCodeDto: {
            /** Format: email */
            email: string;
        };
        VerifyCodeDto: {
            /** Format: email */
            email: string;
            code: string;
        };
        StartDeviceDto: {
            /** @description Shown to the person who is asked to approve. */
            device_name: string;
        };
        DeviceCodeDto: {
            /** @description The machine keeps this to itself, and polls with it. */
            device_code: string;
            /** @description The person types this at `/login/device`. */
            user_code: string;
            expires_in: number;
            /** @description The seconds to wait between polls. */
            interval: number;
        };
        PollDeviceDto: {
            device_code: string;
        };
        DeviceOutcomeDto: {
            /**
             * @description It stays `pending` once the code has expired, and after the answer has been collected.
             * @enum {string}
             */
            status: "pending" | "approved" | "denied";
            /** @description A session of ten minutes, to make a personal token with. */
            token?: string;
        };
        UserCodeDto: {
            user_code: string;
        };
        DeviceRequestDto: {
            /** @description What the machine calls itself. */
            device_name: string;
            /** @description The address that it asked from. */
            ip: string;
        };
        AnswerDeviceDto: {
            user_code: string;
            approve: boolean;
        };
        SsoProviderDto: {
            /** @enum {string} */
            protocol: "oidc" | "saml";
            name: string;
            issuer: string;
            /** @description Register it with the provider: the redirect URI, or the assertion consumer service. */
            callback_url: string;
            /** @description The client id, or this server's entity id. */
            audience: string;
            /** @description Whether the caller has signed in through it. */
            linked: boolean;
        };
        SsoStatusDto: {
            providers: components["schemas"]["SsoProviderDto"][];
            sso_only: boolean;
            email_codes: boolean;
            allowed_domains: string[];
            /** @description The caller's own groups, in lower case, as last reported. */
            groups: string[];
        };
        DeactivatedMemberDto: {
            /** Format: uuid */
            user_id: string;
            name: string;
            email: string;
            /**
             * @description The role that they get back if they are reactivated.
             * @enum {string}
             */
            role: "member" | "owner" | "admin";
            /** Format: date-time */
            deactivated_at: string;
        };
        ProvisioningStatusDto: {
            /** @description Whether the server has `MULTICA_SCIM_TOKEN`. */
            enabled: boolean;
            /** @description The address to give the identity provider. Only a path, if the server has no `MULTICA_PUBLIC_URL`. */
            scim_url: string;
            /** @description The workspace's people, without its service accounts. */
            people: number;
            /** @description How many of them the identity provider has written. */
            provisioned: number;
            /** @description When it last wrote one of them. */
            last_change_at: string | null;
            /** @description The latest first. */
            deactivated: components["schemas"]["DeactivatedMemberDto"][];
        };
        ScimErrorDto: {
            schemas: string[];
            status: string;
            scimType?: string;
            detail: string;
        };
        ScimListDto: {
            schemas: string[];
            totalResults: number;
            startIndex: number;
            itemsPerPage: number;
            /** @description Users, groups, resource types or schemas, as their own routes give them. */
            Resources: Record<string, unknown>[];
        };
        ScimNameDto: {
            formatted?: string;
            givenName?: string;
            middleName?: string;
            familyName?: string;
        };
        ScimEmailDto: {
            value?: string;
            type?: string;
            primary?: boolean;
        };
        ScimUserInputDto: {
            schemas: string[];
            externalId?: string;
            displayName?: string;
            userName?: string;
            active?: boolean;
            name?: components["schemas"]["ScimNameDto"];
            emails?: components["schemas"]["ScimEmailDto"][];
        };
        ScimReferenceDto: {
            /** @description The id of a user or group. */
            value: string;
            display?: string;
        };
        ScimMetaDto: {
            /** Format: date-time */
            created: string;
            /** Format: date-time */
            lastModified: string;
            resourceType: string;
            location: string;
        };
        ScimUserDto: {
            userName?: string;
            active?: boolean;
            name?: components["schemas"]["ScimNameDto"];
            emails?: components["schemas"]["ScimEmailDto"][];
            groups?: components["schemas"]["ScimReferenceDto"][];
            schemas: string[];
            /** Format: uuid */
            id: string;
            externalId?: string;
            displayName?: string;
            meta?: components["schemas"]["ScimMetaDto"];
        };
        ScimOperationDto: {
            value?: string | boolean | Record<string, unknown> | unknown[];
            /**
             * @description In any letter case.
             * @enum {string}
             */
            op: "replace" | "remove" | "add";
            path?: string;
        };
        ScimPatchDto: {
            schemas: string[];
            Operations: components["schemas"]["ScimOperationDto"][];
        };
        ScimGroupInputDto: {
            schemas: string[];
            externalId?: string;
            displayName?: string;
            members?: components["schemas"]["ScimReferenceDto"][];
        };
        ScimGroupDto: {
            members?: components["schemas"]["ScimReferenceDto"][];
            schemas: string[];
            /** Format: uuid */
            id: string;
            externalId?: string;
            displayName?: string;
            meta?: components["schemas"]["ScimMetaDto"];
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
        AgentSkillDto: {
            /** Format: uuid */
            id: string;
            name: string;
            description: string;
            enabled: boolean;
        };
        AgentDto: {
            /** Format: uuid */
            id: string;
            /** Format: uuid */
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
            /** @description Only for a person who may manage the agent, and only when they get this one agent or set this field. */
            mcp_config: {
                [key: string]: unknown;
            } | null;
            /** @description True when there is an MCP configuration that this answer leaves out. */
            mcp_config_redacted: boolean;
            has_custom_env: boolean;
            custom_env_key_count: number;
            /** @enum {string} */
            visibility: "private" | "workspace";
            /** @enum {string} */
            permission_mode: "private" | "public_to";
            invocation_targets: components["schemas"]["InvocationTargetDto"][];
            may_manage_agents: boolean;
            /** @enum {string} */
            status: "idle" | "working";
            max_concurrent_tasks: number;
            /** @enum {string} */
            session_policy: "resume" | "fresh";
            model: string;
            thinking_level: string;
            service_tier: string;
            /** Format: uuid */
            owner_id: string;
            skills: components["schemas"]["AgentSkillDto"][];
            disabled_runtime_skills: Record<string, unknown>[];
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            updated_at: string;
            archived_at: string | null;
            archived_by: string | null;
        };
        CreateAgentDto: {
            /** @description Shown to people, and never to the agent. */
            description?: string;
            instructions?: string;
            avatar_url?: string;
            max_concurrent_tasks?: number;
            model?: string;
            thinking_level?: string;
            service_tier?: string;
            name: string;
            /** Format: uuid */
            runtime_id: string;
            skill_ids?: string[];
            /** @description Environment variables for its runs. Stored encrypted. */
            custom_env?: {
                [key: string]: string;
            };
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
            visibility?: "private" | "workspace";
            /**
             * @description Who may start the agent: its owner alone, which is the default, or also the `invocation_targets`.
             * @enum {string}
             */
            permission_mode?: "private" | "public_to";
            invocation_targets?: components["schemas"]["InvocationTargetDto"][];
            /** @description Lets the agent's runs create and change agents and squads, with the rights of the person who started them. */
            may_manage_agents?: boolean;
            /**
             * @description `fresh` starts a new session for every run, in the same workdir. By default, `resume`.
             * @enum {string}
             */
            session_policy?: "resume" | "fresh";
        };
        UpdateAgentDto: {
            /** @description Shown to people, and never to the agent. */
            description?: string;
            instructions?: string;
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
            visibility?: "private" | "workspace";
            /**
             * @description Who may start the agent: its owner alone, which is the default, or also the `invocation_targets`.
             * @enum {string}
             */
            permission_mode?: "private" | "public_to";
            invocation_targets?: components["schemas"]["InvocationTargetDto"][];
            /** @description Lets the agent's runs create and change agents and squads, with the rights of the person who started them. */
            may_manage_agents?: boolean;
            /**
             * @description `fresh` starts a new session for every run, in the same workdir. By default, `resume`.
             * @enum {string}
             */
            session_policy?: "resume" | "fresh";
        };
        AgentEnvDto: {
            /** Format: uuid */
            agent_id: string;
            /** @description Replaces all its variables. The value `****` keeps the stored one. */
            custom_env: {
                [key: string]: string;
            };
        };
        SetAgentEnvDto: {
            /** @description Replaces all its variables. The value `****` keeps the stored one. */
            custom_env: {
                [key: string]: string;
            };
        };
        SkillSummaryDto: {
            /** Format: uuid */
            id: string;
            /** Format: uuid */
            workspace_id: string;
            name: string;
            description: string;
            config: {
                [key: string]: unknown;
            };
            created_by: string;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            updated_at: string;
            /** @description In an agent's list. */
            enabled?: boolean;
        };
        SkillIdsDto: {
            skill_ids: string[];
        };
        EnabledDto: {
            enabled: boolean;
        };
        McpServerDto: {
            /** Format: uuid */
            id: string;
            /** Format: uuid */
            workspace_id: string;
            name: string;
            transport: string;
            open_to_members: boolean;
            /** @description In an agent's list. */
            enabled?: boolean;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            updated_at: string;
        };
        McpServerIdDto: {
            /** Format: uuid */
            server_id: string;
        };
        WriteSkillFileDto: {
            /** @description Relative, inside the skill, and not `SKILL.md`. */
            path: string;
            content?: string;
        };
        CreateSkillDto: {
            description?: string;
            content?: string;
            name: string;
            config?: {
                [key: string]: unknown;
            };
            /** @description Replaces all its supporting files. */
            files?: components["schemas"]["WriteSkillFileDto"][];
        };
        SkillFileDto: {
            /** Format: uuid */
            id: string;
            /** Format: uuid */
            skill_id: string;
            path: string;
            content: string;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            updated_at: string;
        };
        SkillDto: {
            /** Format: uuid */
            id: string;
            /** Format: uuid */
            workspace_id: string;
            name: string;
            description: string;
            config: {
                [key: string]: unknown;
            };
            created_by: string;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            updated_at: string;
            /** @description In an agent's list. */
            enabled?: boolean;
            /** @description The text of `SKILL.md`. */
            content: string;
            files: components["schemas"]["SkillFileDto"][];
            /** @description Where it was imported from, and can be refreshed from. */
            source_url?: string;
        };
        ExistingSkillDto: {
            /** Format: uuid */
            id: string;
            name: string;
            created_by: string;
            can_overwrite: boolean;
        };
        ImportResultDto: {
            /** @enum {string} */
            status: "created" | "updated" | "skipped";
            reason?: string;
            skill?: components["schemas"]["SkillDto"];
            existing_skill?: components["schemas"]["ExistingSkillDto"];
        };
        ImportSkillDto: {
            /** @description A git repository, or a link to a folder in one. Not needed in a form that has a `file`. */
            url?: string;
            /**
             * @description What to do if the name is taken.
             * @enum {string}
             */
            on_conflict?: "fail" | "overwrite" | "rename" | "skip";
        };
        UpdateSkillDto: {
            description?: string;
            content?: string;
            name?: string;
            config?: {
                [key: string]: unknown;
            };
            /** @description Replaces all its supporting files. */
            files?: components["schemas"]["WriteSkillFileDto"][];
        };
        CreateMcpServerDto: {
            name: string;
            /** @description One entry of `mcpServers`, with a `command` or a `url`. Stored encrypted. */
            config: {
                [key: string]: unknown;
            };
            /** @description Lets any member bind it to their agents, and so read its config. By default only admins bind it. */
            open_to_members?: boolean;
        };
        UpdateMcpServerDto: {
            name?: string;
            config?: {
                [key: string]: unknown;
            };
            /** @description Lets any member bind it to their agents, and so read its config. By default only admins bind it. */
            open_to_members?: boolean;
        };
        RuntimeProfileDto: {
            /** Format: uuid */
            id: string;
            /** Format: uuid */
            workspace_id: string;
            display_name: string;
            protocol_family: string;
            command_name: string;
            description: string | null;
            fixed_args: string[];
            /** @enum {string} */
            visibility: "workspace";
            created_by: string;
            enabled: boolean;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            updated_at: string;
        };
        RuntimeProfilesDto: {
            /** Format: uuid */
            workspace_id: string;
            runtime_profiles: components["schemas"]["RuntimeProfileDto"][];
        };
        CreateRuntimeProfileDto: {
            description?: string;
            display_name: string;
            /** @description The provider whose protocol the command speaks, such as `claude`, `codex` or `acp`. */
            protocol_family: string;
            command_name: string;
            fixed_args?: string[];
            enabled?: boolean;
        };
        UpdateRuntimeProfileDto: {
            description?: string;
            display_name?: string;
            command_name?: string;
            fixed_args?: string[];
            enabled?: boolean;
        };
        RuntimeFaultDto: {
            code: string;
            detail?: string;
            /** @description A command that puts it right. */
            repair?: string;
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
            /** Format: uuid */
            id: string;
            /** Format: uuid */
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
            /** @description Set if its daemon said why it is offline. */
            offline_reason: components["schemas"]["RuntimeFaultDto"] | null;
            device_info: string;
            metadata: components["schemas"]["RuntimeMetadataDto"];
            /** Format: uuid */
            owner_id: string;
            /** @enum {string} */
            visibility: "public" | "private";
            profile_id: string | null;
            /** Format: date-time */
            last_seen_at: string;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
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
        RuntimeRemovedDto: {
            /** @enum {string} */
            status: "ok";
            agents_unbound: number;
            agents_archived: number;
            tasks_cancelled: number;
            autopilots_paused: number;
        };
        UnbindAgentsDto: {
            /** @description The agents that the caller has seen on the runtime. If they are no longer exactly these, the answer is 409. */
            expected_active_agent_ids: string[];
        };
        DaemonWorkspaceDto: {
            /** Format: uuid */
            id: string;
            name: string;
        };
        OfferedRuntimeDto: {
            name?: string;
            /** @description The provider, such as `claude`. */
            type: string;
            version?: string;
            status?: string;
            /**
             * Format: uuid
             * @description The runtime profile that it was started from, if any.
             */
            profile_id?: string;
        };
        FailedProfileDto: {
            /** Format: uuid */
            profile_id: string;
            reason?: string;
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
            /** @description Profiles whose command this machine lacks. Their runtimes are shown as offline. */
            failed_profiles?: components["schemas"]["FailedProfileDto"][];
        };
        RegistrationDto: {
            runtimes: components["schemas"]["RuntimeDto"][];
            /** Format: uuid */
            workspace_id: string;
            repos: components["schemas"]["RepoDto"][];
            /** @description Changes when the list of URLs does. */
            repos_version: string;
            settings: {
                [key: string]: unknown;
            };
        };
        WorkspaceReposDto: {
            /** Format: uuid */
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
        PendingWorkDto: {
            /** Format: uuid */
            id: string;
        };
        HeartbeatAckDto: {
            /** Format: uuid */
            runtime_id: string;
            /** @enum {string} */
            status: "ok" | "runtime_gone";
            runtime_gone?: boolean;
            server_capabilities?: string[];
            /** @description Someone has asked which models this runtime offers. */
            pending_model_list?: components["schemas"]["PendingWorkDto"];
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
        ModelListDto: {
            /** Format: uuid */
            id: string;
            /** Format: uuid */
            runtime_id: string;
            /** @enum {string} */
            status: "timeout" | "pending" | "running" | "completed" | "failed";
            /** @description False if this agent CLI cannot be told which model to use. */
            supported: boolean;
            /** @description As the daemon gave them: `{id, label, provider, default, thinking, service_tiers}`. */
            models?: Record<string, unknown>[];
            error?: string;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            updated_at: string;
        };
        ModelListResultDto: {
            error?: string;
            /** @enum {string} */
            status: "completed" | "failed";
            models?: Record<string, unknown>[];
            supported?: boolean;
        };
        SquadSeatDto: {
            /** Format: uuid */
            member_id: string;
            /** @description Free text, which the leader sees. */
            role?: string;
            /** @enum {string} */
            member_type: "member" | "agent";
        };
        SquadDto: {
            /** Format: uuid */
            id: string;
            /** Format: uuid */
            workspace_id: string;
            name: string;
            description: string;
            instructions: string;
            avatar_url: string | null;
            /** Format: uuid */
            leader_id: string;
            /** Format: uuid */
            creator_id: string;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            updated_at: string;
            archived_at: string | null;
            archived_by: string | null;
            member_count: number;
            /** @description Its first three members. */
            member_preview: components["schemas"]["SquadSeatDto"][];
        };
        CreateSquadDto: {
            description?: string;
            /** @description Given to the leader alone. */
            instructions?: string;
            avatar_url?: string;
            name: string;
            /**
             * Format: uuid
             * @description An agent that the caller may start.
             */
            leader_id: string;
        };
        UpdateSquadDto: {
            description?: string;
            /** @description Given to the leader alone. */
            instructions?: string;
            avatar_url?: string;
            name?: string;
            /**
             * Format: uuid
             * @description It joins the squad if it is not in it.
             */
            leader_id?: string;
        };
        SquadMemberDto: {
            /** Format: uuid */
            member_id: string;
            /** @description Free text, which the leader sees. */
            role?: string;
            /** @enum {string} */
            member_type: "member" | "agent";
            /** Format: uuid */
            id: string;
            /** Format: uuid */
            squad_id: string;
            /** Format: date-time */
            created_at: string;
        };
        LabelDto: {
            /** Format: uuid */
            id: string;
            /** Format: uuid */
            workspace_id: string;
            /** @enum {string} */
            resource_type: "skill" | "agent" | "issue";
            name: string;
            description: string;
            color: string;
            usage_count: number;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            updated_at: string;
        };
        ReactionDto: {
            /** Format: uuid */
            id: string;
            /**
             * Format: uuid
             * @description For a reaction to an issue.
             */
            issue_id?: string;
            /**
             * Format: uuid
             * @description For a reaction to a comment.
             */
            comment_id?: string;
            /** @enum {string} */
            actor_type: "member" | "agent";
            /** Format: uuid */
            actor_id: string;
            emoji: string;
            /** Format: date-time */
            created_at: string;
        };
        AttachmentDto: {
            /** Format: uuid */
            id: string;
            /** @description Empty for a file uploaded outside any workspace, such as a person's avatar. */
            workspace_id: string;
            issue_id: string | null;
            comment_id: string | null;
            chat_session_id: string | null;
            chat_message_id: string | null;
            /** @enum {string} */
            uploader_type: "member" | "agent";
            /** Format: uuid */
            uploader_id: string;
            /** @description For display only. */
            filename: string;
            /** @description Needs a token, as every address but a signed one does. */
            url: string;
            /** @description When one attachment is read or uploaded, a signed address that lasts 30 minutes. In lists, the stable one. */
            download_url: string;
            /** @description Like `download_url`, and makes a browser save the file. */
            attachment_download_url?: string;
            /** @description The stable address, for text that is stored. */
            markdown_url: string;
            /** @description Judged from the file's first bytes and its extension. */
            content_type: string;
            size_bytes: number;
            /** Format: date-time */
            created_at: string;
        };
        IssueDto: {
            /** @enum {string} */
            priority: "urgent" | "high" | "medium" | "low" | "none";
            /** Format: uuid */
            id: string;
            /** Format: uuid */
            workspace_id: string;
            number: number;
            /** @description Such as `ACME-12`. */
            identifier: string;
            title: string;
            description: string | null;
            /** @description A built-in status, or the key of a custom one. */
            status: string;
            /**
             * @description The built-in status that it behaves as.
             * @enum {string}
             */
            status_category: "done" | "cancelled" | "backlog" | "todo" | "in_progress" | "in_review" | "blocked";
            /** @enum {string|null} */
            assignee_type: "member" | "agent" | "squad" | null;
            assignee_id: string | null;
            /** @enum {string} */
            creator_type: "member" | "agent";
            /** Format: uuid */
            creator_id: string;
            parent_issue_id: string | null;
            project_id: string | null;
            /** Format: double */
            position: number;
            stage: number | null;
            start_date: string | null;
            due_date: string | null;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            updated_at: string;
            revision: number;
            /** Format: date-time */
            last_activity_at: string;
            metadata: {
                [key: string]: unknown;
            };
            /** @description By the property's id. */
            properties: {
                [key: string]: unknown;
            };
            labels: components["schemas"]["LabelDto"][];
            /** @description When one issue is read, if it has any. */
            reactions?: components["schemas"]["ReactionDto"][];
            /** @description When one issue is read, if it has any. */
            attachments?: components["schemas"]["AttachmentDto"][];
        };
        IssuePageDto: {
            /** @description The number of matches, on all pages. */
            total: number;
            /** @description There are more matches than `count_up_to`. */
            total_capped?: boolean;
            limit: number;
            offset: number;
            issues: components["schemas"]["IssueDto"][];
        };
        ListIssuesDto: {
            /** Format: uuid */
            assignee_id?: string;
            /** Format: uuid */
            creator_id?: string;
            /** Format: uuid */
            project_id?: string;
            /**
             * Format: uuid
             * @description Assigned to an agent that this user owns, or to a squad that holds them or one of their agents.
             */
            involves_user_id?: string;
            /** @description JSON, `{key: value}`. All must be equal. */
            metadata?: string;
            /** @description JSON, `{propertyId: [values]}`. Each property must have one of its values. */
            properties?: string;
            /** Format: date-time */
            date_start?: string;
            /**
             * Format: date-time
             * @description Exclusive.
             */
            date_end?: string;
            /** @description Words of the title, or the issue's number. */
            q?: string;
            /** @description `position`, `title`, `created_at`, `updated_at`, `start_date`, `due_date`, `last_activity`, `status`, `priority` or `property:<id>`. */
            sort?: string;
            /** @description `asc` or `desc`. */
            direction?: string;
            /** @description At most 100, which is the default. */
            limit?: number;
            offset?: number;
            /** @description Stops counting a filter's matches at this many, which is quicker among many issues. */
            count_up_to?: number;
            status?: string;
            statuses?: string;
            status_category?: string;
            status_categories?: string;
            priority?: string;
            priorities?: string;
            assignee_ids?: string;
            project_ids?: string;
            label_ids?: string;
            /** @description An empty list matches nothing. */
            ids?: string;
            assignee_types?: string;
            /** @description A list of `type:uuid`. */
            assignee_filters?: string;
            /** @description A list of `type:uuid`. */
            creator_filters?: string;
            /** @description Widens `assignee_filters`. Alone, it selects the issues without an assignee. */
            include_no_assignee?: boolean;
            /** @description Widens `project_ids`. Alone, it selects the issues without a project. */
            include_no_project?: boolean;
            /**
             * @description With `date_start` and `date_end`.
             * @enum {string}
             */
            date_field?: "created_at" | "updated_at";
            top_level_only?: boolean;
            /** @description Only issues with a start or due date. */
            scheduled?: boolean;
            /** @description Every issue that is not closed, in board order and not paged. */
            open_only?: boolean;
        };
        CreateIssueDto: {
            /** Format: uuid */
            assignee_id?: string | null;
            /** Format: uuid */
            parent_issue_id?: string | null;
            /** Format: uuid */
            project_id?: string | null;
            description?: string;
            /** @description The caller's own uploads, to attach. Others are ignored. */
            attachment_ids?: string[];
            stage?: number | null;
            /** Format: date */
            start_date?: string | null;
            /** Format: date */
            due_date?: string | null;
            /** @description Given to the run that this write starts, and not kept on the issue. */
            handoff_note?: string;
            title: string;
            label_ids?: string[];
            /** @description Create it even if an open issue has the same title, project and parent. */
            allow_duplicate?: boolean;
            /** @enum {string} */
            priority?: "none" | "urgent" | "high" | "medium" | "low";
            /** @description Save without starting an agent. */
            suppress_run?: boolean;
            /** @description A built-in status, or the key of a custom one. */
            status?: string;
            /** @enum {string|null} */
            assignee_type?: "member" | "agent" | "squad" | null;
        };
        UpdateIssueDto: {
            /** Format: uuid */
            assignee_id?: string | null;
            /** Format: uuid */
            parent_issue_id?: string | null;
            /** Format: uuid */
            project_id?: string | null;
            description?: string;
            /** @description The caller's own uploads, to attach. Others are ignored. */
            attachment_ids?: string[];
            stage?: number | null;
            /** Format: date */
            start_date?: string | null;
            /** Format: date */
            due_date?: string | null;
            /** @description Given to the run that this write starts, and not kept on the issue. */
            handoff_note?: string;
            title?: string;
            /** Format: double */
            position?: number;
            /** @description Refuse the write with 409 unless this is the present title. */
            title_base?: string;
            /** @description Refuse the write with 409 unless this is the present description. */
            description_base?: string;
            /** @description Refuse the write with 409 unless the issue is at this revision. */
            expected_revision?: number;
            /** @enum {string} */
            priority?: "none" | "urgent" | "high" | "medium" | "low";
            /** @description Save without starting an agent. */
            suppress_run?: boolean;
            /** @description A built-in status, or the key of a custom one. */
            status?: string;
            /** @enum {string|null} */
            assignee_type?: "member" | "agent" | "squad" | null;
        };
        MoveIssueDto: {
            /** Format: uuid */
            assignee_id?: string | null;
            /** Format: uuid */
            parent_issue_id?: string | null;
            /** Format: uuid */
            project_id?: string | null;
            /**
             * Format: uuid
             * @description The issue that is to come before it. Required, and `null` at the top.
             */
            before_id?: string | null;
            /**
             * Format: uuid
             * @description The issue that is to come after it. Required, and `null` at the bottom.
             */
            after_id?: string | null;
            expected_revision?: number;
            /** @description A built-in status, or the key of a custom one. */
            status?: string;
            /** @enum {string|null} */
            assignee_type?: "member" | "agent" | "squad" | null;
        };
        BatchUpdateDto: {
            /** @description Unknown ones are left out. */
            issue_ids: string[];
            updates: components["schemas"]["UpdateIssueDto"];
        };
        BatchUpdatedDto: {
            updated: number;
        };
        IssueIdsDto: {
            /** @description Unknown ones are left out. */
            issue_ids: string[];
        };
        BatchDeletedDto: {
            deleted: number;
        };
        TriggerOutcomeDto: {
            /** @enum {string} */
            target_type: "agent" | "squad";
            target_id: string;
            /** @enum {string} */
            status: "queued" | "deferred" | "blocked" | "coalesced";
            reason_code: string;
            /**
             * Format: uuid
             * @description The task that carries the comment, unless it was blocked.
             */
            task_id?: string;
        };
        CommentDto: {
            /** Format: uuid */
            id: string;
            /** Format: uuid */
            issue_id: string;
            /** @enum {string} */
            author_type: "member" | "agent" | "system";
            /**
             * Format: uuid
             * @description All zeros when the platform wrote it.
             */
            author_id: string;
            content: string;
            /** @enum {string} */
            type: "system" | "comment" | "progress_update" | "status_change";
            parent_id: string | null;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            updated_at: string;
            revision: number;
            issue_revision?: number;
            resolved_at: string | null;
            resolved_by_type: string | null;
            resolved_by_id: string | null;
            /**
             * Format: uuid
             * @description The run that wrote it.
             */
            source_task_id?: string;
            reactions: components["schemas"]["ReactionDto"][];
            attachments: components["schemas"]["AttachmentDto"][];
            /** @description In the answer to a write: one for each agent or squad mentioned. */
            trigger_outcomes?: components["schemas"]["TriggerOutcomeDto"][];
            /** @description With `roots_only`. */
            reply_count?: number;
            /**
             * Format: date-time
             * @description With `roots_only`.
             */
            last_activity_at?: string;
            /** @description With `summary`. */
            content_truncated?: boolean;
            /** @description With `fold`, on the root of a resolved thread. */
            thread_resolved?: boolean;
            /** @description With `fold`: how many replies were left out. */
            folded_count?: number;
        };
        PostCommentDto: {
            /** @description Markdown. `[@Ada](mention://agent/<id>)` wakes an agent. */
            content: string;
            /** Format: uuid */
            parent_id?: string;
            /** @description The caller's own uploads, to attach. Others are ignored. */
            attachment_ids?: string[];
            /** @description Agents that this comment would wake, and should not. */
            suppress_agent_ids?: string[];
            /** @enum {string} */
            type?: "comment" | "progress_update";
        };
        EditCommentDto: {
            content: string;
            /** @description Replaces the comment's attachments. Those that it leaves out are deleted. */
            attachment_ids?: string[];
            /** @description Agents that the new text would wake, and should not. */
            suppress_agent_ids?: string[];
            /** @description Refuse the edit with 409 unless the comment is at this revision. */
            expected_revision?: number;
            /** @description Refuse the edit with 409 unless this is the comment's present text. */
            content_base?: string;
        };
        SubscriberDto: {
            /** Format: uuid */
            issue_id: string;
            /** @enum {string} */
            user_type: "member" | "agent";
            /** Format: uuid */
            user_id: string;
            /** @enum {string} */
            reason: "autopilot" | "mentioned" | "creator" | "assignee" | "commenter" | "delegated" | "manual";
            /** Format: date-time */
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
            /** Format: uuid */
            id: string;
            /** Format: uuid */
            workspace_id: string;
            /** @enum {string} */
            recipient_type: "member";
            /** Format: uuid */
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
            /** Format: date-time */
            created_at: string;
            issue_status: string | null;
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
        UnreadInWorkspaceDto: {
            /** Format: uuid */
            workspace_id: string;
            count: number;
        };
        InboxItemIdsDto: {
            /** @description Each stands for all the items of its issue. Unknown ones are left out. */
            item_ids: string[];
        };
        EntryDto: {
            /** @enum {string} */
            type: "comment" | "activity";
            /** Format: uuid */
            id: string;
            /** @enum {string} */
            actor_type: "member" | "agent" | "system";
            /** Format: uuid */
            actor_id: string;
            /** Format: date-time */
            created_at: string;
            /** @description Of an activity, such as `status_changed` or `task_failed`. */
            action?: string;
            details?: {
                [key: string]: unknown;
            };
            content?: string;
            /** Format: uuid */
            parent_id?: string;
            /** Format: date-time */
            updated_at?: string;
            revision?: number;
            /** @enum {string} */
            comment_type?: "system" | "comment" | "progress_update" | "status_change";
            /** Format: uuid */
            source_task_id?: string;
            reactions?: components["schemas"]["ReactionDto"][];
            attachments?: components["schemas"]["AttachmentDto"][];
            /** Format: date-time */
            resolved_at?: string;
            resolved_by_type?: string;
            /** Format: uuid */
            resolved_by_id?: string;
        };
        TimelineEnvelopeDto: {
            /** @description Newest first. */
            entries: components["schemas"]["EntryDto"][];
            next_cursor: string | null;
            prev_cursor: string | null;
            has_more_before: boolean;
            has_more_after: boolean;
            target_index?: number;
        };
        RelatedIssueDto: {
            /** Format: uuid */
            id: string;
            identifier: string;
            title: string;
            status: string;
            /** @enum {string} */
            status_category: "done" | "cancelled" | "backlog" | "todo" | "in_progress" | "in_review" | "blocked";
            assignee_type: string | null;
            assignee_id: string | null;
            stage: number | null;
        };
        OmissionDto: {
            what: string;
            /** @description The command that fetches it. */
            command: string;
        };
        IssueContextDto: {
            /** @description With its metadata, labels and attachments. */
            issue: components["schemas"]["IssueDto"];
            parent: components["schemas"]["RelatedIssueDto"] | null;
            children: components["schemas"]["RelatedIssueDto"][];
            /** @description Oldest first. Empty without `thread`. */
            thread: components["schemas"]["CommentDto"][];
            /** @description The start of each other root, with its reply count. The liveliest comes last. */
            other_threads: components["schemas"]["CommentDto"][];
            omitted: components["schemas"]["OmissionDto"][];
        };
        PreferencesDto: {
            /** @description A group that is left out is `all`. */
            preferences: {
                /** @enum {string} */
                assignments?: "all" | "muted";
                /** @enum {string} */
                status_changes?: "all" | "muted";
                /** @enum {string} */
                comments?: "all" | "muted";
                /** @enum {string} */
                mentions?: "all" | "muted";
                /** @enum {string} */
                updates?: "all" | "muted";
                /** @enum {string} */
                agent_activity?: "all" | "muted";
                /** @enum {string} */
                system_notifications?: "all" | "muted";
            };
            /** Format: uuid */
            workspace_id: string;
        };
        SetPreferencesDto: {
            /** @description A group that is left out is `all`. */
            preferences: {
                /** @enum {string} */
                assignments?: "all" | "muted";
                /** @enum {string} */
                status_changes?: "all" | "muted";
                /** @enum {string} */
                comments?: "all" | "muted";
                /** @enum {string} */
                mentions?: "all" | "muted";
                /** @enum {string} */
                updates?: "all" | "muted";
                /** @enum {string} */
                agent_activity?: "all" | "muted";
                /** @enum {string} */
                system_notifications?: "all" | "muted";
            };
        };
        IssuesDto: {
            issues: components["schemas"]["IssueDto"][];
        };
        ParentProgressDto: {
            /** Format: uuid */
            parent_issue_id: string;
            total: number;
            /** @description Done or cancelled. */
            done: number;
            visible_total: number;
            visible_done: number;
            hidden_total: number;
        };
        ChildProgressDto: {
            progress: components["schemas"]["ParentProgressDto"][];
        };
        PullRequestsDto: {
            pull_requests: Record<string, unknown>[];
        };
        LabelsDto: {
            labels: components["schemas"]["LabelDto"][];
            total: number;
        };
        CreateLabelDto: {
            name: string;
            color: string;
            description?: string;
            /**
             * @description By default, `issue`.
             * @enum {string}
             */
            resource_type?: "skill" | "agent" | "issue";
        };
        UpdateLabelDto: {
            name?: string;
            color?: string;
            description?: string;
        };
        IssueLabelsDto: {
            labels: components["schemas"]["LabelDto"][];
            issue_revision: number;
        };
        AttachLabelDto: {
            /** Format: uuid */
            label_id: string;
        };
        MetadataDto: {
            metadata: {
                [key: string]: unknown;
            };
            issue_revision: number;
        };
        ValueDto: {
            value: string | number | boolean | string[];
        };
        ResourceDto: {
            /** Format: uuid */
            id: string;
            /** Format: uuid */
            project_id: string;
            /** Format: uuid */
            workspace_id: string;
            /** @enum {string} */
            resource_type: "github_repo" | "local_directory";
            resource_ref: {
                [key: string]: unknown;
            };
            label: string | null;
            /** Format: double */
            position: number;
            /** Format: date-time */
            created_at: string;
            created_by: string | null;
        };
        ProjectDto: {
            /** @enum {string} */
            status: "planned" | "in_progress" | "paused" | "completed" | "cancelled";
            /** Format: uuid */
            id: string;
            /** Format: uuid */
            workspace_id: string;
            title: string;
            description: string | null;
            icon: string | null;
            /** @enum {string} */
            priority: "none" | "urgent" | "high" | "medium" | "low";
            /** @enum {string|null} */
            lead_type: "member" | "agent" | null;
            lead_id: string | null;
            start_date: string | null;
            due_date: string | null;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            updated_at: string;
            issue_count: number;
            /** @description Its issues that are done or cancelled. */
            done_count: number;
            resource_count: number;
            /** @description In the answer to a creation that had some. */
            resources?: components["schemas"]["ResourceDto"][];
        };
        ProjectsDto: {
            projects: components["schemas"]["ProjectDto"][];
            total: number;
        };
        ProjectNameDto: {
            /** Format: uuid */
            id: string;
            title: string;
        };
        CreateResourceDto: {
            label?: string | null;
            position?: number;
            /** @enum {string} */
            resource_type: "github_repo" | "local_directory";
            /** @description `{url, ref?, default_branch_hint?}` for a repository, or `{local_path, daemon_id, label?, execution_mode?}` for a directory. */
            resource_ref: {
                [key: string]: unknown;
            };
        };
        CreateProjectDto: {
            description?: string | null;
            icon?: string | null;
            /** Format: uuid */
            lead_id?: string | null;
            /** Format: date */
            start_date?: string | null;
            /** Format: date */
            due_date?: string | null;
            title: string;
            resources?: components["schemas"]["CreateResourceDto"][];
            /** @enum {string} */
            status?: "completed" | "cancelled" | "in_progress" | "planned" | "paused";
            /** @enum {string} */
            priority?: "none" | "urgent" | "high" | "medium" | "low";
            /**
             * @description The lead is only shown: it grants nothing and wakes nobody.
             * @enum {string|null}
             */
            lead_type?: "member" | "agent" | null;
        };
        UpdateProjectDto: {
            description?: string | null;
            icon?: string | null;
            /** Format: uuid */
            lead_id?: string | null;
            /** Format: date */
            start_date?: string | null;
            /** Format: date */
            due_date?: string | null;
            title?: string;
            /** @enum {string} */
            status?: "completed" | "cancelled" | "in_progress" | "planned" | "paused";
            /** @enum {string} */
            priority?: "none" | "urgent" | "high" | "medium" | "low";
            /**
             * @description The lead is only shown: it grants nothing and wakes nobody.
             * @enum {string|null}
             */
            lead_type?: "member" | "agent" | null;
        };
        ResourcesDto: {
            resources: components["schemas"]["ResourceDto"][];
            total: number;
        };
        UpdateResourceDto: {
            label?: string | null;
            position?: number;
            /** @description Replaces the whole reference. */
            resource_ref?: {
                [key: string]: unknown;
            };
        };
        OptionDto: {
            /**
             * Format: uuid
             * @description What issues hold. Leave it out for a new option.
             */
            id?: string;
            name: string;
            color?: string;
        };
        PropertyConfigDto: {
            /** @description For `select` and `multi_select`: 1 to 50. */
            options?: components["schemas"]["OptionDto"][];
        };
        PropertyDto: {
            /** @enum {string} */
            type: "text" | "number" | "select" | "multi_select" | "date" | "checkbox" | "url" | "actor" | "multi_actor";
            /** Format: uuid */
            id: string;
            /** Format: uuid */
            workspace_id: string;
            name: string;
            description: string;
            icon: string;
            config: components["schemas"]["PropertyConfigDto"];
            /** Format: double */
            position: number;
            archived: boolean;
            archived_at: string | null;
            /** @description How many issues have a value for it. Missing only from a list with `counted=false`. */
            usage_count?: number;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            updated_at: string;
        };
        PropertiesDto: {
            properties: components["schemas"]["PropertyDto"][];
            total: number;
        };
        CreatePropertyDto: {
            description?: string;
            icon?: string;
            name: string;
            /**
             * @description It never changes.
             * @enum {string}
             */
            type: "number" | "url" | "text" | "date" | "actor" | "select" | "multi_select" | "checkbox" | "multi_actor";
            config?: components["schemas"]["PropertyConfigDto"];
        };
        UpdatePropertyDto: {
            description?: string;
            icon?: string;
            name?: string;
            /** @description An archived property keeps its values, and takes no new ones. */
            archived?: boolean;
            config?: components["schemas"]["PropertyConfigDto"];
        };
        IssuePropertiesDto: {
            /** @description By the property's id. */
            properties: {
                [key: string]: unknown;
            };
            issue_revision: number;
        };
        EmojiDto: {
            emoji: string;
        };
        FoundIssueDto: {
            /** @enum {string} */
            priority: "urgent" | "high" | "medium" | "low" | "none";
            /** Format: uuid */
            id: string;
            /** Format: uuid */
            workspace_id: string;
            number: number;
            /** @description Such as `ACME-12`. */
            identifier: string;
            title: string;
            description: string | null;
            /** @description A built-in status, or the key of a custom one. */
            status: string;
            /**
             * @description The built-in status that it behaves as.
             * @enum {string}
             */
            status_category: "done" | "cancelled" | "backlog" | "todo" | "in_progress" | "in_review" | "blocked";
            /** @enum {string|null} */
            assignee_type: "member" | "agent" | "squad" | null;
            assignee_id: string | null;
            /** @enum {string} */
            creator_type: "member" | "agent";
            /** Format: uuid */
            creator_id: string;
            parent_issue_id: string | null;
            project_id: string | null;
            /** Format: double */
            position: number;
            stage: number | null;
            start_date: string | null;
            due_date: string | null;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            updated_at: string;
            revision: number;
            /** Format: date-time */
            last_activity_at: string;
            metadata: {
                [key: string]: unknown;
            };
            /** @description By the property's id. */
            properties: {
                [key: string]: unknown;
            };
            labels: components["schemas"]["LabelDto"][];
            /** @description When one issue is read, if it has any. */
            reactions?: components["schemas"]["ReactionDto"][];
            /** @description When one issue is read, if it has any. */
            attachments?: components["schemas"]["AttachmentDto"][];
            /** @enum {string} */
            match_source: "description" | "title" | "comment";
            /** @description From the description or comment that `match_source` names. */
            matched_snippet?: string;
            matched_description_snippet?: string;
            matched_comment_snippet?: string;
        };
        FoundIssuesDto: {
            issues: components["schemas"]["FoundIssueDto"][];
            /** @description The number of matches, up to 1,000. */
            total: number;
            /** @description There are more matches than `total`. */
            total_capped: boolean;
            limit: number;
            offset: number;
        };
        FoundProjectDto: {
            /** @enum {string} */
            status: "planned" | "in_progress" | "paused" | "completed" | "cancelled";
            /** Format: uuid */
            id: string;
            /** Format: uuid */
            workspace_id: string;
            title: string;
            description: string | null;
            icon: string | null;
            /** @enum {string} */
            priority: "none" | "urgent" | "high" | "medium" | "low";
            /** @enum {string|null} */
            lead_type: "member" | "agent" | null;
            lead_id: string | null;
            start_date: string | null;
            due_date: string | null;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            updated_at: string;
            issue_count: number;
            /** @description Its issues that are done or cancelled. */
            done_count: number;
            resource_count: number;
            /** @description In the answer to a creation that had some. */
            resources?: components["schemas"]["ResourceDto"][];
            /** @enum {string} */
            match_source: "description" | "title";
            matched_snippet?: string;
        };
        FoundProjectsDto: {
            projects: components["schemas"]["FoundProjectDto"][];
            total: number;
        };
        StatusDto: {
            /** Format: uuid */
            id: string;
            /** Format: uuid */
            workspace_id: string;
            key: string;
            name: string;
            description: string;
            /**
             * @description The built-in status that it behaves as.
             * @enum {string}
             */
            category: "done" | "cancelled" | "backlog" | "todo" | "in_progress" | "in_review" | "blocked";
            color: string;
            is_system: boolean;
            /**
             * Format: double
             * @description Its place within its category.
             */
            position: number;
            archived_at: string | null;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            updated_at: string;
        };
        StatusesDto: {
            statuses: components["schemas"]["StatusDto"][];
            categories: ("done" | "cancelled" | "backlog" | "todo" | "in_progress" | "in_review" | "blocked")[];
            total: number;
        };
        CreateStatusDto: {
            name: string;
            /** @description By default, its category's. */
            color?: string;
            /** @description Tells people and agents when to use it. */
            description?: string;
            /** @description By default, made from the name. It never changes. */
            key?: string;
            /**
             * @description It never changes.
             * @enum {string}
             */
            category: "done" | "cancelled" | "backlog" | "todo" | "in_progress" | "in_review" | "blocked";
        };
        UpdateStatusDto: {
            name?: string;
            color?: string;
            description?: string;
            /** Format: double */
            position?: number;
            /** @description An archived status stays on its issues, and cannot be newly set. */
            archived?: boolean;
        };
        MessageDto: {
            /** @description From 1, rising through the task. */
            seq: number;
            /** @description `text`, `thinking`, `tool_use`, `tool_result` or `error`. */
            type: string;
            tool?: string;
            content?: string;
            /** @description A call's arguments. On a result, the `changes` to files that the agent CLI reported only then. */
            input?: {
                [key: string]: unknown;
            };
            output?: string;
            /** @description Shared by a tool's call and its result, since calls that overlap may end in any order. */
            call_id?: string;
            /** @description On a result: the tool failed. */
            is_error?: boolean;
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
            /** @description A call's arguments. On a result, the `changes` to files that the agent CLI reported only then. */
            input?: {
                [key: string]: unknown;
            };
            output?: string;
            /** @description Shared by a tool's call and its result, since calls that overlap may end in any order. */
            call_id?: string;
            /** @description On a result: the tool failed. */
            is_error?: boolean;
            /** Format: uuid */
            task_id: string;
            /** Format: uuid */
            issue_id?: string;
            /** Format: date-time */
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
            /** @description The run is going on, and these are its totals so far. It is stopped if they use up a budget. */
            running?: boolean;
        };
        IssueUsageDto: {
            total_input_tokens: number;
            total_output_tokens: number;
            total_cache_read_tokens: number;
            total_cache_write_tokens: number;
            /** @description In 1e-10 USD, for the runs whose agent CLI stated a cost. The `uncosted_` figures are the tokens of the others. */
            cost_usd_ticks: number;
            uncosted_input_tokens: number;
            uncosted_output_tokens: number;
            uncosted_cache_read_tokens: number;
            uncosted_cache_write_tokens: number;
            task_count: number;
        };
        UsageRowDto: {
            input_tokens: number;
            output_tokens: number;
            cache_read_tokens: number;
            cache_write_tokens: number;
            model: string;
            provider?: string;
            /** Format: date */
            date?: string;
            hour?: number;
            /** Format: uuid */
            agent_id?: string;
            /** Format: uuid */
            runtime_id?: string;
            /**
             * Format: uuid
             * @description The accountable person.
             */
            user_id?: string;
            /** @description In 1e-10 USD, for the runs whose agent CLI stated a cost. The `uncosted_` figures are the tokens of the others. */
            cost_usd_ticks: number;
            uncosted_input_tokens: number;
            uncosted_output_tokens: number;
            uncosted_cache_read_tokens: number;
            uncosted_cache_write_tokens: number;
            task_count: number;
        };
        HourCountDto: {
            hour: number;
            count: number;
        };
        RunTimeRowDto: {
            /** Format: date */
            date?: string;
            /** Format: uuid */
            agent_id?: string;
            total_seconds: number;
            task_count: number;
            failed_count: number;
            cancelled_count: number;
        };
        FailureRowDto: {
            /** Format: date */
            date?: string;
            /** Format: uuid */
            agent_id?: string;
            /** @description Empty for the runs that completed. */
            failure_reason: string;
            task_count: number;
        };
        EvaluateDto: {
            reason?: string;
            /**
             * @description After `no_action`, the run posts nothing on the issue.
             * @enum {string}
             */
            outcome: "failed" | "action" | "no_action";
        };
        EvaluationDto: {
            /** Format: uuid */
            id: string;
            /** @enum {string} */
            action: "squad_leader_evaluated";
            /** Format: date-time */
            created_at: string;
        };
        ActiveIssueDto: {
            /** Format: uuid */
            issue_id: string;
            identifier: string;
            title: string;
            issue_status: string;
        };
        SeatStatusDto: {
            /** @enum {string} */
            member_type: "member" | "agent";
            /** Format: uuid */
            member_id: string;
            /**
             * @description Null for people. `unstable`: its runtime says it is online, and has gone quiet.
             * @enum {string|null}
             */
            status: "archived" | "offline" | "idle" | "working" | "unstable" | null;
            active_issues: components["schemas"]["ActiveIssueDto"][];
            last_active_at: string | null;
        };
        SquadStatusDto: {
            members: components["schemas"]["SeatStatusDto"][];
        };
        ExplainedTargetDto: {
            /** @enum {string} */
            target_type: "agent" | "squad";
            /** Format: uuid */
            target_id: string;
            /**
             * Format: uuid
             * @description The agent that the target stands for.
             */
            agent_id?: string;
            /** @enum {string} */
            source: "autopilot" | "chat" | "quick_create" | "wakeup" | "children_done" | "rerun" | "status" | "returned" | "mention_agent" | "mention_squad_leader" | "thread_parent" | "conversation_continuation" | "issue_assignee" | "assign" | "failed_delegation";
            /** @enum {string} */
            status: "queued" | "deferred" | "skipped" | "blocked" | "coalesced";
            reason_code: string;
            /** Format: uuid */
            task_id?: string;
            /**
             * @description What has become of that task since.
             * @enum {string}
             */
            task_status?: "queued" | "deferred" | "dispatched" | "waiting_local_directory" | "running" | "completed" | "failed" | "cancelled";
            explanation: string;
        };
        ExplainedDecisionDto: {
            /** Format: uuid */
            event_id: string;
            /** Format: date-time */
            created_at: string;
            /** @enum {string} */
            cause: "autopilot" | "chat" | "quick_create" | "wakeup" | "issue_created" | "rerun" | "comment" | "failed_delegation" | "comment_edit" | "comment_returned" | "issue_changed";
            /** Format: uuid */
            comment_id?: string;
            /** @enum {string} */
            actor_type: "member" | "agent" | "system";
            actor_id: string | null;
            /** @description What happened, in words. */
            summary: string;
            /**
             * @description The rule that decided.
             * @enum {string}
             */
            rule: "autopilot" | "wakeup" | "children_done" | "rerun" | "superseded" | "assignee" | "returned" | "failed_delegation" | "mention" | "reply_to_agent" | "thread_agents" | "result_for_leader" | "assigned" | "left_backlog" | "asked" | "note" | "platform_comment" | "addresses_people" | "agent_comment" | "reply_to_person" | "no_agent_assigned" | "start_suppressed" | "in_backlog" | "closed" | "plain_status_change" | "wakeup_joined" | "wakeup_paused" | "own_action";
            explanation: string;
            targets: components["schemas"]["ExplainedTargetDto"][];
        };
        ExplainedWaitDto: {
            /** Format: uuid */
            task_id: string;
            /** Format: uuid */
            agent_id: string;
            /** @enum {string} */
            status: "queued" | "deferred" | "dispatched" | "waiting_local_directory" | "running" | "completed" | "failed" | "cancelled";
            /** @enum {string} */
            reason_code: "budget_reached" | "runtime_offline" | "local_directory" | "earlier_run" | "agent_at_limit" | "retry_delay" | "awaiting_daemon" | "preparing";
            /**
             * Format: date-time
             * @description For `runtime_offline`, when the runtime was last heard from. Otherwise, when the wait began.
             */
            since: string;
            /** @description The tasks that must end first. */
            waiting_for_task_ids: string[];
            explanation: string;
        };
        WhyDto: {
            /** Format: uuid */
            issue_id: string;
            identifier: string;
            /** @description Oldest first. */
            decisions: components["schemas"]["ExplainedDecisionDto"][];
            waiting: components["schemas"]["ExplainedWaitDto"][];
            /** @description Comments and changes that are saved and have not been routed yet. */
            unrouted_events: number;
            /** @description One of them keeps failing and holds up the rest, until the operator runs `multica admin outbox --retry`. */
            parked: boolean;
        };
        ChainCommentDto: {
            /** Format: uuid */
            id: string;
            /** @enum {string} */
            author_type: "member" | "agent" | "system";
            author_id: string | null;
            author_name?: string;
            /** @description Its start, as it reads now. */
            excerpt: string;
        };
        ChainStepDto: {
            /** Format: uuid */
            task_id: string;
            /** Format: uuid */
            agent_id: string;
            /** @description Left out if the caller may not see the agent. */
            agent_name?: string;
            /** @enum {string} */
            status: "queued" | "deferred" | "dispatched" | "waiting_local_directory" | "running" | "completed" | "failed" | "cancelled";
            /** @enum {string} */
            kind: "direct" | "autopilot" | "chat" | "quick_create" | "comment";
            /** Format: date-time */
            created_at: string;
            /** @description Left out if the run has no issue, or the issue was deleted. */
            issue_identifier?: string;
            issue_title?: string;
            /** @description The comment that woke it, unless that was deleted. */
            comment?: components["schemas"]["ChainCommentDto"];
        };
        ChainDto: {
            /**
             * Format: uuid
             * @description The person who is accountable for the run.
             */
            person_id: string;
            person_name?: string;
            /** @description From the first run to this one. Each was woken by the one before it. */
            steps: components["schemas"]["ChainStepDto"][];
        };
        PersonDto: {
            /** Format: uuid */
            id: string;
            name?: string;
            email?: string;
        };
        EvidenceDto: {
            kind: string;
            /** Format: uuid */
            ref_id: string;
        };
        AttributionDto: {
            /** @enum {string} */
            source: "direct_human" | "delegation" | "comment_source" | "trigger_owner" | "rule_owner" | "owner_fallback";
            /** @description False when no person was found and the agent's owner stands in. */
            precise: boolean;
            /** @description The person whom usage is charged to. */
            initiator: components["schemas"]["PersonDto"];
            /** @description The person whose rights the run borrows. */
            originator?: components["schemas"]["PersonDto"];
            evidence: components["schemas"]["EvidenceDto"];
            /** Format: uuid */
            delegated_from_task_id?: string;
            /** Format: uuid */
            retry_of_task_id?: string;
            /** Format: uuid */
            rerun_of_task_id?: string;
            /**
             * Format: uuid
             * @description The task, started by a person, that this one descends from.
             */
            chain_id: string;
            /** @description The number of agents between that person and this task. */
            chain_depth: number;
        };
        TaskDto: {
            /** Format: uuid */
            id: string;
            /** Format: uuid */
            agent_id: string;
            /** Format: uuid */
            runtime_id: string;
            /** @description Empty when it has no issue. */
            issue_id: string;
            /** Format: uuid */
            workspace_id: string;
            /** @enum {string} */
            status: "queued" | "deferred" | "dispatched" | "waiting_local_directory" | "running" | "completed" | "failed" | "cancelled";
            /** @enum {string} */
            kind: "direct" | "autopilot" | "chat" | "quick_create" | "comment";
            /** Format: uuid */
            chat_session_id?: string;
            /** Format: uuid */
            autopilot_run_id?: string;
            /** Format: uuid */
            wakeup_id?: string;
            priority: number;
            attempt: number;
            max_attempts: number;
            /** Format: date-time */
            created_at: string;
            dispatched_at: string | null;
            started_at: string | null;
            completed_at: string | null;
            result: {
                [key: string]: unknown;
            } | null;
            error: string | null;
            failure_reason?: string;
            /**
             * Format: uuid
             * @description The failed task that this one retries.
             */
            parent_task_id?: string;
            is_leader_task?: boolean;
            /** Format: uuid */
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
        TasksDto: {
            tasks: components["schemas"]["TaskDto"][];
        };
        WithdrawnMessageDto: {
            /** Format: uuid */
            chat_session_id: string;
            /** Format: uuid */
            message_id: string;
            content: string;
            restore_to_input: boolean;
            attachments?: components["schemas"]["AttachmentDto"][];
        };
        StoppedTaskDto: {
            /** Format: uuid */
            id: string;
            /** Format: uuid */
            agent_id: string;
            /** Format: uuid */
            runtime_id: string;
            /** @description Empty when it has no issue. */
            issue_id: string;
            /** Format: uuid */
            workspace_id: string;
            /** @enum {string} */
            status: "queued" | "deferred" | "dispatched" | "waiting_local_directory" | "running" | "completed" | "failed" | "cancelled";
            /** @enum {string} */
            kind: "direct" | "autopilot" | "chat" | "quick_create" | "comment";
            /** Format: uuid */
            chat_session_id?: string;
            /** Format: uuid */
            autopilot_run_id?: string;
            /** Format: uuid */
            wakeup_id?: string;
            priority: number;
            attempt: number;
            max_attempts: number;
            /** Format: date-time */
            created_at: string;
            dispatched_at: string | null;
            started_at: string | null;
            completed_at: string | null;
            result: {
                [key: string]: unknown;
            } | null;
            error: string | null;
            failure_reason?: string;
            /**
             * Format: uuid
             * @description The failed task that this one retries.
             */
            parent_task_id?: string;
            is_leader_task?: boolean;
            /** Format: uuid */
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
            /** @description For a chat's run that had done nothing yet: its message, which is now a draft. */
            cancelled_chat_message?: components["schemas"]["WithdrawnMessageDto"];
        };
        CancelledDto: {
            cancelled: number;
        };
        PreviewCommentDto: {
            content?: string;
            /** Format: uuid */
            parent_id?: string;
            /**
             * Format: uuid
             * @description For an edit: the comment, whose own runs the edit would cancel.
             */
            editing_comment_id?: string;
            suppress_agent_ids?: string[];
        };
        PreviewedAgentDto: {
            /** Format: uuid */
            id: string;
            name: string;
            avatar_url?: string;
            /** @enum {string} */
            source: "autopilot" | "chat" | "quick_create" | "wakeup" | "children_done" | "rerun" | "status" | "returned" | "mention_agent" | "mention_squad_leader" | "thread_parent" | "conversation_continuation" | "issue_assignee" | "assign" | "failed_delegation";
            /** @description The source, in words. */
            reason: string;
        };
        CommentPreviewDto: {
            agents: components["schemas"]["PreviewedAgentDto"][];
            /** @description The mentions that would be refused. */
            blocked?: components["schemas"]["TriggerOutcomeDto"][];
        };
        PreviewIssuesDto: {
            issue_ids?: string[];
            /** Format: uuid */
            assignee_id?: string | null;
            /** @description Preview a new issue rather than changes to `issue_ids`. */
            is_create?: boolean;
            /** @enum {string|null} */
            assignee_type?: "member" | "agent" | "squad" | null;
            status?: string;
        };
        PreviewedRunDto: {
            /** @description Empty for a new issue. */
            issue_id: string;
            /** Format: uuid */
            agent_id: string;
            /** @enum {string} */
            source: "autopilot" | "chat" | "quick_create" | "wakeup" | "children_done" | "rerun" | "status" | "returned" | "mention_agent" | "mention_squad_leader" | "thread_parent" | "conversation_continuation" | "issue_assignee" | "assign" | "failed_delegation";
            /** @description Whether the agent's daemon is new enough to pass a handoff note on. */
            handoff_supported: boolean;
        };
        IssuesPreviewDto: {
            triggers: components["schemas"]["PreviewedRunDto"][];
            total_count: number;
        };
        RerunDto: {
            /**
             * Format: uuid
             * @description The run to repeat, with its agent and comments. By default, the assignee starts afresh.
             */
            task_id?: string;
        };
        ClaimRequestDto: {
            daemon_id: string;
            /** @description Unknown runtimes, and those of other daemons, are skipped. */
            runtime_ids?: string[];
            /** @description The daemon's free places. At most 32 are filled. */
            max_tasks?: number;
        };
        BundleFileDto: {
            path: string;
            content: string;
        };
        SkillBundleDto: {
            id: string;
            /** @enum {string} */
            source: "workspace" | "builtin";
            name: string;
            description: string;
            /** @description The text of `SKILL.md`. */
            content: string;
            files: components["schemas"]["BundleFileDto"][];
        };
        ClaimedAgentDto: {
            /** Format: uuid */
            id: string;
            name: string;
            instructions: string;
            /** @description Its enabled skills, with the built-in ones. */
            skills?: components["schemas"]["SkillBundleDto"][];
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
        ClaimedStatusDto: {
            key: string;
            name: string;
            category: string;
            description?: string;
        };
        ClaimedResourceDto: {
            /** Format: uuid */
            id: string;
            /** @enum {string} */
            resource_type: "github_repo" | "local_directory";
            resource_ref: {
                [key: string]: unknown;
            };
            label?: string;
        };
        ClaimedWakeupDto: {
            /**
             * Format: uuid
             * @description The rule's.
             */
            id: string;
            /** @enum {string} */
            kind: "every" | "at" | "event" | "cron" | "child_done";
            instruction: string;
            /** @description What fired it, oldest first: each has a `type`, a time and ids. */
            facts: Record<string, unknown>[];
            /** @description How many older facts there was no room for. */
            facts_omitted: number;
            /**
             * Format: uuid
             * @description The comment to reply under.
             */
            parent_comment_id?: string;
        };
        SiblingRunDto: {
            /** Format: uuid */
            task_id: string;
            /** Format: uuid */
            issue_id: string;
            issue_identifier: string;
            issue_title: string;
            status: string;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            started_at?: string;
        };
        ClaimedCommentDto: {
            /** Format: uuid */
            id: string;
            /** Format: uuid */
            thread_id: string;
            /** @enum {string} */
            author_type: "member" | "agent" | "system";
            author_name: string;
            content: string;
            /** Format: date-time */
            created_at: string;
        };
        ClaimedAttachmentDto: {
            /** Format: uuid */
            id: string;
            filename: string;
            content_type?: string;
        };
        ClaimDto: {
            /** Format: uuid */
            id: string;
            /** Format: uuid */
            agent_id: string;
            /** Format: uuid */
            runtime_id: string;
            /** @description Empty when it has no issue. */
            issue_id: string;
            /** Format: uuid */
            workspace_id: string;
            /** @enum {string} */
            status: "queued" | "deferred" | "dispatched" | "waiting_local_directory" | "running" | "completed" | "failed" | "cancelled";
            /** @enum {string} */
            kind: "direct" | "autopilot" | "chat" | "quick_create" | "comment";
            /** Format: uuid */
            chat_session_id?: string;
            /** Format: uuid */
            autopilot_run_id?: string;
            /** Format: uuid */
            wakeup_id?: string;
            priority: number;
            attempt: number;
            max_attempts: number;
            /** Format: date-time */
            created_at: string;
            dispatched_at: string | null;
            started_at: string | null;
            completed_at: string | null;
            result: {
                [key: string]: unknown;
            } | null;
            error: string | null;
            failure_reason?: string;
            /**
             * Format: uuid
             * @description The failed task that this one retries.
             */
            parent_task_id?: string;
            is_leader_task?: boolean;
            /** Format: uuid */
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
            /** @description A budget of tokens or money applies, so report usage while it runs. */
            metered?: boolean;
            agent: components["schemas"]["ClaimedAgentDto"];
            workspace_context?: string;
            /** @description The issue's title, to label the run. */
            thread_name?: string;
            issue_identifier?: string;
            /** @description The project's, if it has any, and otherwise the workspace's. */
            repos?: components["schemas"]["RepoDto"][];
            /** @description The workspace's custom statuses, at most 30. */
            issue_statuses?: components["schemas"]["ClaimedStatusDto"][];
            issue_statuses_omitted?: number;
            /** Format: uuid */
            project_id?: string;
            project_title?: string;
            project_description?: string;
            project_resources?: components["schemas"]["ClaimedResourceDto"][];
            leader_role_resolved: boolean;
            /** @description For a squad's leader, if the daemon lists `turn-context-v1`. Other daemons get it in the agent's instructions. */
            squad_briefing?: string;
            /** @description The rule that started the run, if the daemon lists `turn-context-v1`. Others get it in `handoff_note`. */
            wakeup?: components["schemas"]["ClaimedWakeupDto"];
            /** @description Likewise, the rules that fired while this run waited, and ride on it. */
            joined_wakeups?: components["schemas"]["ClaimedWakeupDto"][];
            /** @description The owner of the runtime. */
            requesting_user_name?: string;
            requesting_user_profile_description?: string;
            /** @enum {string} */
            initiator_type?: "member" | "agent" | "system";
            /** Format: uuid */
            initiator_id?: string;
            initiator_name?: string;
            initiator_email?: string;
            active_sibling_runs?: components["schemas"]["SiblingRunDto"][];
            prior_session_id?: string;
            prior_work_dir?: string;
            prior_session_resume_unavailable?: boolean;
            /** Format: uuid */
            trigger_thread_id?: string;
            trigger_comment_content?: string;
            /** @enum {string} */
            trigger_author_type?: "member" | "agent" | "system";
            trigger_author_name?: string;
            /** @description Earlier comments that this run also answers, oldest first. */
            coalesced_comments?: components["schemas"]["ClaimedCommentDto"][];
            /** @description Other comments that came since the agent's previous run on the issue started. */
            new_comment_count?: number;
            /** Format: date-time */
            new_comments_since?: string;
            /** @description This turn's message. */
            chat_message?: string;
            chat_message_attachments?: components["schemas"]["ClaimedAttachmentDto"][];
            /**
             * Format: uuid
             * @description These are set for an autopilot's run that has no issue.
             */
            autopilot_id?: string;
            autopilot_title?: string;
            autopilot_description?: string;
            autopilot_source?: string;
            autopilot_trigger_payload?: {
                [key: string]: unknown;
            };
            quick_create_prompt?: string;
            quick_create_priority?: string;
            /** Format: date */
            quick_create_due_date?: string;
            quick_create_attachment_ids?: string[];
            /** Format: uuid */
            parent_issue_id?: string;
            parent_issue_identifier?: string;
            /**
             * Format: uuid
             * @description For a quick-create that was sent to a squad.
             */
            squad_id?: string;
            squad_name?: string;
        };
        ClaimsDto: {
            tasks: components["schemas"]["ClaimDto"][];
        };
        SingleClaimDto: {
            task: components["schemas"]["ClaimDto"] | null;
        };
        SteeringCommentDto: {
            /** Format: uuid */
            id: string;
            author_name: string;
            content: string;
            /** @description Stands for this text, so that a confirmation cannot count for a later edit. */
            digest: string;
        };
        SteeringCommentsDto: {
            /** @description Oldest first. */
            comments: components["schemas"]["SteeringCommentDto"][];
        };
        ConfirmSteeringDto: {
            /** Format: uuid */
            comment_id: string;
            digest: string;
        };
        SteeringOutcomeDto: {
            /** @description False if the confirmation changed nothing. */
            moved: boolean;
        };
        BudgetDto: {
            /** Format: double */
            limit: number;
            /**
             * Format: double
             * @description In this period.
             */
            spent: number;
            /** Format: uuid */
            id: string;
            /** Format: uuid */
            workspace_id: string;
            /** @enum {string} */
            scope: "agent" | "person" | "workspace";
            /**
             * Format: uuid
             * @description The workspace, the agent, or the person who is accountable for the runs.
             */
            subject_id: string;
            /** @description Empty for the workspace. */
            subject_name: string;
            /** @enum {string} */
            period: "day" | "month";
            timezone: string;
            /** @enum {string} */
            unit: "tokens" | "runs" | "usd";
            /**
             * @description `warned` from 80%. At `reached`, new runs wait.
             * @enum {string}
             */
            standing: "under" | "warned" | "reached";
            /** Format: date-time */
            resets_at: string;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            updated_at: string;
        };
        BudgetsDto: {
            budgets: components["schemas"]["BudgetDto"][];
        };
        CreateBudgetDto: {
            /**
             * Format: double
             * @description Tokens, runs or US dollars.
             */
            limit: number;
            /**
             * Format: uuid
             * @description The agent's id, or the person's user id.
             */
            subject_id?: string;
            /** @description The IANA zone in which days and months begin. By default, UTC. */
            timezone?: string;
            /** @enum {string} */
            scope: "agent" | "person" | "workspace";
            /** @enum {string} */
            period: "day" | "month";
            /** @enum {string} */
            unit: "tokens" | "runs" | "usd";
        };
        UpdateBudgetDto: {
            /**
             * Format: double
             * @description Tokens, runs or US dollars.
             */
            limit: number;
        };
        WaitDto: {
            reason?: string;
        };
        ProgressReportDto: {
            step?: number;
            total?: number;
            summary?: string;
        };
        CancelAckDto: {
            branch_name?: string;
            durable_work_dir?: string;
            failure_reason?: string;
            error_message?: string;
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
        CheckIssuesDto: {
            issue_ids: string[];
        };
        CheckedIssueDto: {
            /** Format: uuid */
            id: string;
            found: boolean;
            status?: string;
            /** Format: date-time */
            updated_at?: string;
        };
        CheckedIssuesDto: {
            issues: components["schemas"]["CheckedIssueDto"][];
        };
        IssueStateDto: {
            status: string;
            /** Format: date-time */
            updated_at: string;
        };
        TaskStateDto: {
            status: string;
            completed_at: string | null;
        };
        AutopilotSubscriberDto: {
            /** @enum {string} */
            user_type: "member";
            /** Format: uuid */
            user_id: string;
            /** Format: date-time */
            created_at: string;
        };
        AutopilotDto: {
            /** Format: uuid */
            id: string;
            /** Format: uuid */
            workspace_id: string;
            title: string;
            /** @description The instructions. */
            description: string | null;
            project_id: string | null;
            /** @enum {string} */
            assignee_type: "agent" | "squad";
            /** Format: uuid */
            assignee_id: string;
            /** @enum {string} */
            status: "archived" | "active" | "paused";
            /**
             * @description Why the server paused it. Null if a person did.
             * @enum {string|null}
             */
            pause_reason: "failure_rate" | "agent_runtime_required" | null;
            /** @enum {string} */
            execution_mode: "create_issue" | "run_only";
            issue_title_template: string | null;
            /** @enum {string} */
            created_by_type: "member" | "agent";
            /** Format: uuid */
            created_by_id: string;
            subscribers: components["schemas"]["AutopilotSubscriberDto"][];
            /** @description The kinds of its enabled triggers. */
            trigger_kinds: string[];
            /** Format: date-time */
            next_run_at?: string;
            last_run_at: string | null;
            /** @enum {string} */
            last_run_status?: "running" | "completed" | "failed" | "issue_created" | "skipped";
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            updated_at: string;
            /** @description Whether the caller may change and run it. Absent on the socket. */
            can_write?: boolean;
            /** @description Whether the caller may name its collaborators. */
            can_manage_access?: boolean;
        };
        AutopilotsDto: {
            autopilots: components["schemas"]["AutopilotDto"][];
            total: number;
        };
        AutopilotMemberDto: {
            /** Format: uuid */
            user_id: string;
            /** @enum {string} */
            user_type?: "member";
        };
        CreateAutopilotDto: {
            /** @description The instructions. Without any, the title serves. */
            description?: string | null;
            /** Format: uuid */
            project_id?: string | null;
            /** @description The title of its issues. `{{date}}` is the day of the firing. */
            issue_title_template?: string | null;
            title: string;
            /** Format: uuid */
            assignee_id: string;
            /** @enum {string} */
            execution_mode: "create_issue" | "run_only";
            /**
             * @description By default, `agent`.
             * @enum {string}
             */
            assignee_type?: "agent" | "squad";
            /** @description The members who follow each issue that it creates. */
            subscribers?: components["schemas"]["AutopilotMemberDto"][];
        };
        EventFilterDto: {
            /** @description One part of an event's name, such as `pull_request` for `github.pull_request.opened`. */
            event: string;
            /** @description If there are any, one must match. */
            actions?: string[];
        };
        AutopilotTriggerDto: {
            /** Format: uuid */
            id: string;
            /** Format: uuid */
            autopilot_id: string;
            /** @enum {string} */
            kind: "schedule" | "webhook";
            enabled: boolean;
            label: string | null;
            cron_expression: string | null;
            timezone: string | null;
            next_run_at: string | null;
            has_webhook_token: boolean;
            /** @description This and the next three are only for people who may change the autopilot. */
            webhook_token_hint: string | null;
            webhook_token: string | null;
            webhook_path: string | null;
            /** @description Null unless the server knows its public URL. */
            webhook_url: string | null;
            /** @enum {string|null} */
            provider: "generic" | "github" | null;
            has_signing_secret: boolean;
            /** @description Its last four characters. */
            signing_secret_hint: string | null;
            event_filters?: components["schemas"]["EventFilterDto"][];
            last_fired_at: string | null;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            updated_at: string;
        };
        AutopilotCollaboratorDto: {
            /** @enum {string} */
            user_type: "member";
            /** Format: uuid */
            user_id: string;
            /** Format: date-time */
            created_at: string;
            granted_by: string;
        };
        AutopilotDetailDto: {
            autopilot: components["schemas"]["AutopilotDto"];
            triggers: components["schemas"]["AutopilotTriggerDto"][];
            collaborators: components["schemas"]["AutopilotCollaboratorDto"][];
        };
        UpdateAutopilotDto: {
            /** @description The instructions. Without any, the title serves. */
            description?: string | null;
            /** Format: uuid */
            project_id?: string | null;
            /** @description The title of its issues. `{{date}}` is the day of the firing. */
            issue_title_template?: string | null;
            title?: string;
            /** Format: uuid */
            assignee_id?: string;
            /** @enum {string} */
            execution_mode?: "create_issue" | "run_only";
            /** @enum {string} */
            status?: "archived" | "active" | "paused";
            /**
             * @description By default, `agent`.
             * @enum {string}
             */
            assignee_type?: "agent" | "squad";
            /** @description The members who follow each issue that it creates. */
            subscribers?: components["schemas"]["AutopilotMemberDto"][];
        };
        AutopilotCollaboratorsDto: {
            collaborators: components["schemas"]["AutopilotCollaboratorDto"][];
        };
        CronPreviewDto: {
            next_runs: string[];
        };
        CreateAutopilotTriggerDto: {
            label?: string | null;
            /** @description For a schedule: minute, hour, day of month, month, day of week. */
            cron_expression?: string;
            /** @description For a schedule: an IANA time zone, by default UTC. */
            timezone?: string;
            /** @description For a webhook. Requests must then be signed with it. */
            signing_secret?: string;
            /** @enum {string} */
            kind: "schedule" | "webhook";
            enabled?: boolean;
            /** @description For a webhook. With none, every event is accepted. */
            event_filters?: components["schemas"]["EventFilterDto"][];
            /**
             * @description For a webhook. By default, `generic`.
             * @enum {string}
             */
            provider?: "generic" | "github";
        };
        UpdateAutopilotTriggerDto: {
            label?: string | null;
            /** @description For a schedule: minute, hour, day of month, month, day of week. */
            cron_expression?: string;
            /** @description For a schedule: an IANA time zone, by default UTC. */
            timezone?: string;
            /** @description For a webhook. Requests must then be signed with it. */
            signing_secret?: string;
            enabled?: boolean;
            /** @description For a webhook. With none, every event is accepted. */
            event_filters?: components["schemas"]["EventFilterDto"][];
            /**
             * @description For a webhook. By default, `generic`.
             * @enum {string}
             */
            provider?: "generic" | "github";
        };
        AutopilotSigningSecretDto: {
            signing_secret: string;
        };
        AutopilotResultDto: {
            /** @description The agent's final text. */
            output: string;
        };
        AutopilotRunDto: {
            /** Format: uuid */
            id: string;
            /** Format: uuid */
            autopilot_id: string;
            trigger_id: string | null;
            /** @enum {string} */
            source: "manual" | "schedule" | "webhook";
            issue_id: string | null;
            issue_identifier?: string;
            task_id: string | null;
            /** @description Why it failed or was skipped, for people. */
            failure_reason: string | null;
            /** @description The same, for programs. */
            reason_code?: string;
            /** @description A webhook's `event`, `eventPayload` and `request`. Null in lists. */
            trigger_payload: {
                [key: string]: unknown;
            } | null;
            /** @description Of a run that has no issue, for those who may see its agent. */
            result: components["schemas"]["AutopilotResultDto"] | null;
            /** Format: date-time */
            triggered_at: string;
            /** Format: date-time */
            created_at: string;
            /** @enum {string} */
            status: "running" | "completed" | "failed" | "issue_created" | "skipped";
            completed_at: string | null;
        };
        AutopilotRunsDto: {
            runs: components["schemas"]["AutopilotRunDto"][];
            total: number;
        };
        AutopilotRunStateDto: {
            /** @enum {string} */
            status: "running" | "completed" | "failed" | "issue_created" | "skipped";
            completed_at: string | null;
        };
        WebhookAnswerDto: {
            /**
             * @description `rejected` comes with the status 401.
             * @enum {string}
             */
            status: "skipped" | "rejected" | "ignored" | "accepted" | "duplicate";
            /**
             * Format: uuid
             * @description For a duplicate, the first delivery.
             */
            delivery_id: string;
            /**
             * Format: uuid
             * @description The run exists once the delivery has had its turn.
             */
            run_id?: string;
            /** Format: uuid */
            autopilot_id?: string;
            /** Format: uuid */
            trigger_id?: string;
            /** @description A code, such as `event_filtered`. */
            reason?: string;
            event?: string;
        };
        AutopilotDeliveryDto: {
            /** Format: uuid */
            id: string;
            /** Format: uuid */
            workspace_id: string;
            /** Format: uuid */
            autopilot_id: string;
            /** Format: uuid */
            trigger_id: string;
            /** @enum {string} */
            provider: "generic" | "github";
            event: string;
            dedupe_key: string | null;
            /** @description The header that gave the key. */
            dedupe_source: string | null;
            /** @enum {string} */
            signature_status: "invalid" | "not_required" | "valid" | "missing";
            /** @enum {string} */
            status: "queued" | "dispatched" | "failed" | "rejected" | "ignored";
            /** @description How often the sender has sent it. */
            attempt_count: number;
            dispatch_attempts: number;
            /**
             * Format: date-time
             * @description Its turn to start a run.
             */
            available_at: string;
            content_type: string | null;
            /** @description What the sender was answered. Null for a replay. */
            response_status: number | null;
            autopilot_run_id: string | null;
            replayed_from_delivery_id: string | null;
            replay_idempotency_key: string | null;
            error: string | null;
            reason_code: string | null;
            /** Format: date-time */
            received_at: string;
            /** Format: date-time */
            last_attempt_at: string;
            /** Format: date-time */
            created_at: string;
            /** @description This and the next two are not in lists. */
            selected_headers?: {
                [key: string]: string;
            };
            /** @description Absent once its issue has been deleted. */
            raw_body?: string;
            /** @description The answer that the delivery calls for as it stands. */
            response_body?: string;
        };
        AutopilotDeliveriesDto: {
            deliveries: components["schemas"]["AutopilotDeliveryDto"][];
            total: number;
        };
        LastChatMessageDto: {
            /** @enum {string} */
            role: "user" | "assistant";
            /** @description Its first 200 characters. */
            content: string;
            /** @enum {string} */
            message_kind: "message" | "no_response";
            failure_reason: string | null;
            /** Format: date-time */
            created_at: string;
        };
        ChatDto: {
            /** Format: uuid */
            id: string;
            /** Format: uuid */
            workspace_id: string;
            /** Format: uuid */
            agent_id: string;
            /** Format: uuid */
            creator_id: string;
            project_id: string | null;
            /** @description May be empty. */
            title: string;
            /** @description The start of its first message, to show when it has no title. */
            opening: string;
            /** @enum {string} */
            status: "archived" | "active";
            has_unread: boolean;
            unread_count: number;
            last_message: components["schemas"]["LastChatMessageDto"] | null;
            pinned: boolean;
            /** Format: date-time */
            created_at: string;
            /**
             * Format: date-time
             * @description Its last change or message.
             */
            updated_at: string;
        };
        CreateChatDto: {
            /** Format: uuid */
            agent_id: string;
            /** @description A working title, which the server's model replaces if there is one. */
            title?: string;
            /**
             * Format: uuid
             * @description Its runs get this project's context.
             */
            project_id?: string;
        };
        UpdateChatDto: {
            title?: string;
            /** Format: uuid */
            project_id?: string | null;
        };
        PinChatDto: {
            pinned: boolean;
        };
        ArchiveChatDto: {
            archived: boolean;
        };
        ChatStateDto: {
            /** @enum {string} */
            status: "archived" | "active";
            /** Format: date-time */
            updated_at: string;
        };
        SendChatMessageDto: {
            content: string;
            /** @description Files that you uploaded and that belong to nothing else, or to a draft of this chat. Others are ignored. */
            attachment_ids?: string[];
            /**
             * Format: uuid
             * @description The draft that this message replaces.
             */
            draft_id?: string;
        };
        SentChatMessageDto: {
            /** Format: uuid */
            message_id: string;
            /** Format: uuid */
            task_id: string;
            supports_queue: boolean;
            /** @description It waits behind an earlier turn. */
            queued: boolean;
            /** @description Those that were linked. */
            attachment_ids: string[];
            /** Format: date-time */
            created_at: string;
        };
        QuickActionDto: {
            label: string;
            /** @description The message to send when it is chosen. */
            prompt: string;
            primary: boolean;
        };
        ChatMessageDto: {
            /** Format: uuid */
            id: string;
            /** Format: uuid */
            chat_session_id: string;
            /** @enum {string} */
            role: "user" | "assistant";
            /** @description Markdown. With a `failure_reason`, the error. */
            content: string;
            /** Format: uuid */
            task_id: string;
            /** Format: date-time */
            created_at: string;
            failure_reason: string | null;
            /** @description For a reply, the time since its question joined the conversation. */
            elapsed_ms: number | null;
            /**
             * @description `no_response` stands for a run that ended well and said nothing.
             * @enum {string}
             */
            message_kind: "message" | "no_response";
            /** @description This is the note that a run was stopped. */
            stopped?: boolean;
            quick_actions: components["schemas"]["QuickActionDto"][];
            attachments?: components["schemas"]["AttachmentDto"][];
        };
        ChatCursorDto: {
            /** Format: date-time */
            created_at: string;
            /** Format: uuid */
            id: string;
        };
        ChatPageDto: {
            /** @description Oldest first. */
            messages: components["schemas"]["ChatMessageDto"][];
            limit: number;
            has_more: boolean;
            next_cursor?: components["schemas"]["ChatCursorDto"];
        };
        HistoryFileDto: {
            /** Format: uuid */
            id: string;
            filename: string;
        };
        HistoryMessageDto: {
            /** Format: uuid */
            id: string;
            author: string;
            /** Format: uuid */
            author_id: string;
            /** @enum {string} */
            role: "user" | "assistant";
            text: string;
            ts: string;
            /** @description The run failed, and the text is its error. */
            failure_reason?: string;
            attachments?: components["schemas"]["HistoryFileDto"][];
        };
        ChatHistoryDto: {
            /** @description Always empty. */
            channel_type: string;
            /** @description Oldest first. */
            messages: components["schemas"]["HistoryMessageDto"][];
            next_cursor?: string;
            note?: string;
        };
        PendingTurnDto: {
            /** Format: uuid */
            task_id: string;
            /** @enum {string} */
            status: "queued" | "deferred" | "dispatched" | "waiting_local_directory" | "running" | "completed" | "failed" | "cancelled";
            /** Format: uuid */
            chat_session_id: string;
        };
        PendingTurnsDto: {
            tasks: components["schemas"]["PendingTurnDto"][];
        };
        WaitingTurnDto: {
            /** Format: uuid */
            task_id: string;
            /** @enum {string} */
            status: "queued" | "deferred" | "dispatched" | "waiting_local_directory" | "running" | "completed" | "failed" | "cancelled";
            /** Format: date-time */
            created_at: string;
            /** Format: uuid */
            message_id: string;
            content: string;
            attachments?: components["schemas"]["AttachmentDto"][];
        };
        ChatQueueDto: {
            supports_queue: boolean;
            /** @description Whether the server has a model to suggest quick replies. */
            supports_quick_actions: boolean;
            /**
             * Format: uuid
             * @description The turn that is running or is next, if any.
             */
            task_id?: string;
            /** @enum {string} */
            status?: "queued" | "deferred" | "dispatched" | "waiting_local_directory" | "running" | "completed" | "failed" | "cancelled";
            /** Format: date-time */
            created_at?: string;
            wait_reason?: string;
            /** @description The messages that are not in the conversation yet, in the order in which they will run. */
            queued_tasks: components["schemas"]["WaitingTurnDto"][];
            /** @description Messages that were withdrawn, because their runs were stopped before they had done anything. */
            drafts: components["schemas"]["ChatMessageDto"][];
        };
        QuickCreateDto: {
            /** @description What the issue is about, in the person's own words. */
            prompt: string;
            /**
             * Format: uuid
             * @description Give this or `squad_id`. It files the issue, and is its assignee unless the prompt names another.
             */
            agent_id?: string | null;
            /** Format: uuid */
            squad_id?: string | null;
            /** Format: date */
            due_date?: string | null;
            /** Format: uuid */
            project_id?: string | null;
            /** Format: uuid */
            parent_issue_id?: string | null;
            /** @description Files that the caller has uploaded, and that belong to nothing yet. */
            attachment_ids?: string[];
            /** @enum {string} */
            priority?: "none" | "urgent" | "high" | "medium" | "low";
        };
        QuickCreateAcceptedDto: {
            /** Format: uuid */
            task_id: string;
        };
        WakeupTaskDto: {
            /** Format: uuid */
            id: string;
            /** @enum {string} */
            status: "queued" | "deferred" | "dispatched" | "waiting_local_directory" | "running" | "completed" | "failed" | "cancelled";
        };
        WakeupConditionDto: {
            /** @description The key of a status, or the value of a property. */
            value?: string | number | boolean | string[];
            /** Format: uuid */
            assignee_id?: string;
            /** Format: uuid */
            label_id?: string;
            /** Format: uuid */
            property_id?: string;
            /** @description For `children_done`: this stage alone, in place of all sub-issues. */
            stage?: number;
            /**
             * Format: uuid
             * @description For `other_issue`.
             */
            issue_id?: string;
            /** @enum {string} */
            type: "children_done" | "issue_field" | "other_issue";
            /**
             * @description For `issue_field`.
             * @enum {string}
             */
            field?: "label" | "property" | "assignee" | "status";
            /** @enum {string} */
            assignee_type?: "member" | "agent" | "squad";
            /**
             * @description By default `done`. `ended` is done or cancelled.
             * @enum {string}
             */
            state?: "done" | "in_review" | "ended";
        };
        WakeupItemDto: {
            issue_title: string;
            issue_identifier: string;
            issue_closed: boolean;
            /** @enum {string} */
            source: "member" | "agent";
            /** @description Its unfinished runs. */
            active_runs: number;
            runs_7d: number;
            /** @description Its latest run. */
            task: components["schemas"]["WakeupTaskDto"] | null;
            /** Format: uuid */
            id: string;
            /** Format: uuid */
            issue_id: string;
            /** Format: uuid */
            agent_id: string;
            /** @description Empty if the caller may not see the agent. */
            agent_name: string;
            /** @enum {string} */
            kind: "every" | "at" | "event" | "cron";
            /** @enum {string} */
            mode: "once" | "continuous";
            /**
             * @description `ended` is a `once` rule that has fired, or a rule past its deadline.
             * @enum {string}
             */
            state: "active" | "paused" | "ended" | "disabled";
            enabled: boolean;
            revision: number;
            parent_comment_id: string | null;
            event_types: string[];
            filter_agent_id: string | null;
            filter_agent_name: string | null;
            filter_task_id: string | null;
            /** @enum {string|null} */
            filter_actor_type: "member" | "agent" | null;
            filter_actor_id: string | null;
            filter_actor_name: string | null;
            condition: components["schemas"]["WakeupConditionDto"] | null;
            interval_seconds: number | null;
            cron_expression: string | null;
            timezone: string;
            next_fire_at: string | null;
            expires_at: string | null;
            expiry_seconds: number | null;
            /** @enum {string|null} */
            on_timeout: "end" | "wake" | null;
            max_fires: number | null;
            fire_count: number;
            /** @enum {string|null} */
            paused_reason: "rate" | "loop" | "max_fires" | null;
            disabled_at: string | null;
            timed_out_at: string | null;
            last_task_id: string | null;
            /** @enum {string|null} */
            last_task_status: "queued" | "deferred" | "dispatched" | "waiting_local_directory" | "running" | "completed" | "failed" | "cancelled" | null;
            /** @description Why it was disabled, if no person or agent did that. */
            last_error: string | null;
            last_checkin_note: string | null;
            last_checkin_at: string | null;
            /** @description The person whom its runs are for. */
            created_by: string;
            created_by_name: string | null;
            /** @description A run of that person saved it. */
            created_by_agent: boolean;
            source_agent_id: string | null;
            source_agent_name: string | null;
            /** @description Whether the caller may change it. */
            can_manage: boolean;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            updated_at: string;
        };
        WakeupCountsDto: {
            all: number;
            active: number;
            paused: number;
            disabled: number;
            ended: number;
        };
        WakeupAgentDto: {
            /** Format: uuid */
            id: string;
            name: string;
        };
        WakeupPageDto: {
            /** @description Newest first. */
            items: components["schemas"]["WakeupItemDto"][];
            total: number;
            /** @description What `total` would be in each scope. */
            counts: components["schemas"]["WakeupCountsDto"];
            /** @description The agents that have rules, of those that the caller may see. */
            agents: components["schemas"]["WakeupAgentDto"][];
        };
        WakeupDto: {
            instruction: string;
            /** Format: uuid */
            id: string;
            /** Format: uuid */
            issue_id: string;
            /** Format: uuid */
            agent_id: string;
            /** @description Empty if the caller may not see the agent. */
            agent_name: string;
            /** @enum {string} */
            kind: "every" | "at" | "event" | "cron";
            /** @enum {string} */
            mode: "once" | "continuous";
            /**
             * @description `ended` is a `once` rule that has fired, or a rule past its deadline.
             * @enum {string}
             */
            state: "active" | "paused" | "ended" | "disabled";
            enabled: boolean;
            revision: number;
            parent_comment_id: string | null;
            event_types: string[];
            filter_agent_id: string | null;
            filter_agent_name: string | null;
            filter_task_id: string | null;
            /** @enum {string|null} */
            filter_actor_type: "member" | "agent" | null;
            filter_actor_id: string | null;
            filter_actor_name: string | null;
            condition: components["schemas"]["WakeupConditionDto"] | null;
            interval_seconds: number | null;
            cron_expression: string | null;
            timezone: string;
            next_fire_at: string | null;
            expires_at: string | null;
            expiry_seconds: number | null;
            /** @enum {string|null} */
            on_timeout: "end" | "wake" | null;
            max_fires: number | null;
            fire_count: number;
            /** @enum {string|null} */
            paused_reason: "rate" | "loop" | "max_fires" | null;
            disabled_at: string | null;
            timed_out_at: string | null;
            last_task_id: string | null;
            /** @enum {string|null} */
            last_task_status: "queued" | "deferred" | "dispatched" | "waiting_local_directory" | "running" | "completed" | "failed" | "cancelled" | null;
            /** @description Why it was disabled, if no person or agent did that. */
            last_error: string | null;
            last_checkin_note: string | null;
            last_checkin_at: string | null;
            /** @description The person whom its runs are for. */
            created_by: string;
            created_by_name: string | null;
            /** @description A run of that person saved it. */
            created_by_agent: boolean;
            source_agent_id: string | null;
            source_agent_name: string | null;
            /** @description Whether the caller may change it. */
            can_manage: boolean;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            updated_at: string;
        };
        WakeupInputDto: {
            /**
             * Format: uuid
             * @description Whom to wake. For a run, by default its own agent.
             */
            agent_id?: string;
            /**
             * Format: uuid
             * @description The comment on this issue that the agent replies under.
             */
            parent_comment_id?: string;
            /**
             * Format: uuid
             * @description For `task.` events: only the runs of this agent.
             */
            filter_agent_id?: string;
            /**
             * Format: uuid
             * @description For `task.` events: only this run, and not its retries.
             */
            filter_task_id?: string;
            /** Format: uuid */
            filter_actor_id?: string;
            /**
             * Format: date-time
             * @description For `at`: this or `after_seconds`.
             */
            at?: string;
            after_seconds?: number;
            /** @description For `every`. */
            interval_seconds?: number;
            /** @description For `cron`: five fields. */
            cron_expression?: string;
            /** @description An IANA zone, by default UTC. */
            timezone?: string;
            /**
             * Format: date-time
             * @description A deadline: this or `expires_in_seconds`, which starts again when the rule is enabled again.
             */
            expires_at?: string;
            expires_in_seconds?: number;
            /** @description A continuous rule pauses after this many firings. An event rule has 20 by default. */
            max_fires?: number;
            /** @description What the agent is to do when woken: 1 to 12,000 bytes. */
            instruction: string;
            /** @enum {string} */
            kind: "every" | "at" | "event" | "cron";
            /**
             * @description Only an event rule has the choice, and is `once` by default.
             * @enum {string}
             */
            mode?: "once" | "continuous";
            /** @description Such as `comment.created` or `task.completed`. */
            event_types?: string[];
            /**
             * @description With `filter_actor_id`, for other events: only what this member or agent does.
             * @enum {string}
             */
            filter_actor_type?: "member" | "agent";
            /** @description In place of events and filters. */
            condition?: components["schemas"]["WakeupConditionDto"];
            /**
             * @description With `wake`, an event rule starts one last run at its deadline.
             * @enum {string}
             */
            on_timeout?: "end" | "wake";
        };
        EnableWakeupDto: {
            /** @description The revision that the caller last saw. */
            revision: number;
            /**
             * Format: date-time
             * @description A new time for an `at` rule.
             */
            at?: string;
            /** @description Needed for a `once` rule that has fired. */
            rearm?: boolean;
        };
        WakeupInstructionDto: {
            revision: number;
            instruction: string;
            /** @description With `revision`, what the caller last saw. */
            expected_instruction: string;
        };
        CheckInDto: {
            note: string;
        };
        WakeupRunDto: {
            /** Format: uuid */
            id: string;
            /** @enum {string} */
            status: "queued" | "deferred" | "dispatched" | "waiting_local_directory" | "running" | "completed" | "failed" | "cancelled";
            /** Format: date-time */
            created_at: string;
            started_at: string | null;
            completed_at: string | null;
            /** @description Empty unless the run checked in. */
            checkin_note: string;
            /** @description The types of its facts. */
            triggers: string[];
            commented: boolean;
        };
        ChildDoneDefaultsDto: {
            enabled: boolean;
            /** @description Empty while the standard instruction applies. */
            instruction: string;
            standard_instruction: string;
        };
        SetChildDoneDefaultsDto: {
            enabled?: boolean;
            /** @description At most 4,000 bytes. Empty for the standard instruction. */
            instruction?: string;
        };
        ChildDoneDto: {
            /** @description What is in force, here and in `instruction`. */
            enabled: boolean;
            instruction: string;
            /** @description The issue's own choice, or `null` if it follows the workspace. */
            own_enabled: boolean | null;
            own_instruction: string;
            /** @enum {string|null} */
            paused_reason: "rate" | "loop" | "max_fires" | null;
            fire_count: number;
            last_task_id: string | null;
            last_error: string | null;
        };
        SetChildDoneDto: {
            /** @description `null` follows the workspace. Any value also ends a pause. */
            enabled?: boolean | null;
            /** @description At most 4,000 bytes. Empty follows the workspace. */
            instruction?: string;
        };
        IssueCreatedEventDto: {
            /** @description Its place in the workspace's log. */
            seq: number;
            /** Format: uuid */
            id: string;
            /** @enum {string} */
            type: "issue:created";
            /** Format: date-time */
            occurred_at: string;
            /** @enum {string} */
            actor_type: "member" | "agent" | "system";
            actor_id: string | null;
            payload: components["schemas"]["IssueCreatedPayloadDto"] | components["schemas"]["TombstoneDto"];
        };
        IssueUpdatedEventDto: {
            /** @description Its place in the workspace's log. */
            seq: number;
            /** Format: uuid */
            id: string;
            /** @enum {string} */
            type: "issue:updated";
            /** Format: date-time */
            occurred_at: string;
            /** @enum {string} */
            actor_type: "member" | "agent" | "system";
            actor_id: string | null;
            payload: components["schemas"]["IssueUpdatedPayloadDto"] | components["schemas"]["TombstoneDto"];
        };
        IssueEventDto: {
            /** @description Its place in the workspace's log. */
            seq: number;
            /** Format: uuid */
            id: string;
            /** @enum {string} */
            type: "issue:deleted" | "issue_metadata:changed" | "issue_properties:changed" | "issue_attachments:changed";
            /** Format: date-time */
            occurred_at: string;
            /** @enum {string} */
            actor_type: "member" | "agent" | "system";
            actor_id: string | null;
            payload: components["schemas"]["IssuePayloadDto"] | components["schemas"]["TombstoneDto"];
        };
        IssueLabelsEventDto: {
            /** @description Its place in the workspace's log. */
            seq: number;
            /** Format: uuid */
            id: string;
            /** @enum {string} */
            type: "issue_labels:changed";
            /** Format: date-time */
            occurred_at: string;
            /** @enum {string} */
            actor_type: "member" | "agent" | "system";
            actor_id: string | null;
            payload: components["schemas"]["IssueLabelsPayloadDto"] | components["schemas"]["TombstoneDto"];
        };
        CommentTextEventDto: {
            /** @description Its place in the workspace's log. */
            seq: number;
            /** Format: uuid */
            id: string;
            /** @enum {string} */
            type: "comment:created" | "comment:updated";
            /** Format: date-time */
            occurred_at: string;
            /** @enum {string} */
            actor_type: "member" | "agent" | "system";
            actor_id: string | null;
            payload: components["schemas"]["CommentTextPayloadDto"] | components["schemas"]["TombstoneDto"];
        };
        CommentEventDto: {
            /** @description Its place in the workspace's log. */
            seq: number;
            /** Format: uuid */
            id: string;
            /** @enum {string} */
            type: "comment:resolved" | "comment:unresolved";
            /** Format: date-time */
            occurred_at: string;
            /** @enum {string} */
            actor_type: "member" | "agent" | "system";
            actor_id: string | null;
            payload: components["schemas"]["CommentPayloadDto"] | components["schemas"]["TombstoneDto"];
        };
        CommentDeletedEventDto: {
            /** @description Its place in the workspace's log. */
            seq: number;
            /** Format: uuid */
            id: string;
            /** @enum {string} */
            type: "comment:deleted";
            /** Format: date-time */
            occurred_at: string;
            /** @enum {string} */
            actor_type: "member" | "agent" | "system";
            actor_id: string | null;
            payload: components["schemas"]["CommentDeletedPayloadDto"] | components["schemas"]["TombstoneDto"];
        };
        ReactionEventDto: {
            /** @description Its place in the workspace's log. */
            seq: number;
            /** Format: uuid */
            id: string;
            /** @enum {string} */
            type: "reaction:added" | "reaction:removed" | "issue_reaction:added" | "issue_reaction:removed";
            /** Format: date-time */
            occurred_at: string;
            /** @enum {string} */
            actor_type: "member" | "agent" | "system";
            actor_id: string | null;
            payload: components["schemas"]["ReactionPayloadDto"] | components["schemas"]["TombstoneDto"];
        };
        SubscriberEventDto: {
            /** @description Its place in the workspace's log. */
            seq: number;
            /** Format: uuid */
            id: string;
            /** @enum {string} */
            type: "subscriber:added" | "subscriber:removed";
            /** Format: date-time */
            occurred_at: string;
            /** @enum {string} */
            actor_type: "member" | "agent" | "system";
            actor_id: string | null;
            payload: components["schemas"]["SubscriberPayloadDto"] | components["schemas"]["TombstoneDto"];
        };
        TaskEventDto: {
            /** @description Its place in the workspace's log. */
            seq: number;
            /** Format: uuid */
            id: string;
            /** @enum {string} */
            type: "task:queued" | "task:dispatch" | "task:running" | "task:completed" | "task:failed" | "task:cancelled";
            /** Format: date-time */
            occurred_at: string;
            /** @enum {string} */
            actor_type: "member" | "agent" | "system";
            actor_id: string | null;
            payload: components["schemas"]["TaskPayloadDto"] | components["schemas"]["TombstoneDto"];
        };
        SubjectPayloadDto: {
            /**
             * Format: uuid
             * @description Of the agent, label or other thing that the event's type names.
             */
            id: string;
        };
        SubjectEventDto: {
            /** @description Its place in the workspace's log. */
            seq: number;
            /** Format: uuid */
            id: string;
            /** @enum {string} */
            type: "agent:created" | "agent:updated" | "agent:archived" | "agent:restored" | "squad:created" | "squad:updated" | "squad:archived" | "skill:created" | "skill:updated" | "skill:deleted" | "project:created" | "project:updated" | "project:deleted" | "label:created" | "label:updated" | "label:deleted" | "property:created" | "property:updated" | "issue_status:created" | "issue_status:updated" | "runtime:registered" | "runtime:offline" | "runtime:deleted" | "autopilot:created" | "autopilot:updated" | "autopilot:paused" | "autopilot:deleted" | "workspace:updated";
            /** Format: date-time */
            occurred_at: string;
            /** @enum {string} */
            actor_type: "member" | "agent" | "system";
            actor_id: string | null;
            payload: components["schemas"]["SubjectPayloadDto"];
        };
        MemberPayloadDto: {
            /** Format: uuid */
            member_id: string;
            /** Format: uuid */
            user_id: string;
            /** @enum {string} */
            role: "member" | "owner" | "admin";
        };
        MemberEventDto: {
            /** @description Its place in the workspace's log. */
            seq: number;
            /** Format: uuid */
            id: string;
            /** @enum {string} */
            type: "member:added" | "member:updated" | "member:removed" | "member:deactivated" | "member:reactivated";
            /** Format: date-time */
            occurred_at: string;
            /** @enum {string} */
            actor_type: "member" | "agent" | "system";
            actor_id: string | null;
            payload: components["schemas"]["MemberPayloadDto"];
        };
        AutopilotRunPayloadDto: {
            /** Format: uuid */
            autopilot_id: string;
            /** Format: uuid */
            run_id: string;
            /** @enum {string} */
            status: "running" | "completed" | "failed" | "issue_created" | "skipped";
        };
        AutopilotRunEventDto: {
            /** @description Its place in the workspace's log. */
            seq: number;
            /** Format: uuid */
            id: string;
            /** @enum {string} */
            type: "autopilot:run_start" | "autopilot:run_done";
            /** Format: date-time */
            occurred_at: string;
            /** @enum {string} */
            actor_type: "member" | "agent" | "system";
            actor_id: string | null;
            payload: components["schemas"]["AutopilotRunPayloadDto"];
        };
        InboxEventDto: {
            /** @description Its place in the workspace's log. */
            seq: number;
            /** Format: uuid */
            id: string;
            /** @enum {string} */
            type: "inbox:new" | "inbox:read" | "inbox:unread" | "inbox:archived" | "inbox:unarchived";
            /** Format: date-time */
            occurred_at: string;
            /** @enum {string} */
            actor_type: "member" | "agent" | "system";
            actor_id: string | null;
            payload: components["schemas"]["InboxPayloadDto"] | components["schemas"]["TombstoneDto"];
        };
        ChatPayloadDto: {
            /** Format: uuid */
            chat_session_id: string;
            /**
             * Format: uuid
             * @description On `chat:message` and `chat:done`.
             */
            message_id?: string;
        };
        ChatEventDto: {
            /** @description Its place in the workspace's log. */
            seq: number;
            /** Format: uuid */
            id: string;
            /** @enum {string} */
            type: "chat:session_created" | "chat:session_deleted" | "chat:message" | "chat:done";
            /** Format: date-time */
            occurred_at: string;
            /** @enum {string} */
            actor_type: "member" | "agent" | "system";
            actor_id: string | null;
            payload: components["schemas"]["ChatPayloadDto"];
        };
        IssueCreatedPayloadDto: {
            /** @description Such as `ACME-12`. */
            identifier: string;
            title: string;
            /** @description As it reads now. */
            description: string | null;
            status: string;
            /** @enum {string} */
            status_category: "done" | "cancelled" | "backlog" | "todo" | "in_progress" | "in_review" | "blocked";
            /** @enum {string} */
            priority: "none" | "urgent" | "high" | "medium" | "low";
            /** @enum {string|null} */
            assignee_type: "member" | "agent" | "squad" | null;
            assignee_id: string | null;
            parent_issue_id: string | null;
            project_id: string | null;
            start_date: string | null;
            due_date: string | null;
            label_ids: string[];
            /** Format: uuid */
            issue_id: string;
        };
        IssueChangesDto: {
            title?: string;
            /** @description As it reads now. It is never in `previous`. */
            description?: string | null;
            status?: string;
            /** @enum {string} */
            status_category?: "done" | "cancelled" | "backlog" | "todo" | "in_progress" | "in_review" | "blocked";
            /** @enum {string} */
            priority?: "none" | "urgent" | "high" | "medium" | "low";
            /** @enum {string|null} */
            assignee_type?: "member" | "agent" | "squad" | null;
            assignee_id?: string | null;
            parent_issue_id?: string | null;
            project_id?: string | null;
            /** Format: double */
            position?: number;
            stage?: number | null;
            start_date?: string | null;
            due_date?: string | null;
        };
        IssueUpdatedPayloadDto: {
            /** @description The new values of the fields that changed. */
            changes: components["schemas"]["IssueChangesDto"];
            /** @description Their earlier values. */
            previous: components["schemas"]["IssueChangesDto"];
            /** Format: uuid */
            issue_id: string;
        };
        IssuePayloadDto: {
            /** Format: uuid */
            issue_id: string;
        };
        IssueLabelsPayloadDto: {
            /** Format: uuid */
            issue_id: string;
            /** @description All that it has after the change. */
            label_ids: string[];
        };
        CommentTextPayloadDto: {
            /** Format: uuid */
            issue_id: string;
            /**
             * Format: uuid
             * @description The id of its thread's first comment.
             */
            thread_id: string;
            parent_id: string | null;
            /** @enum {string} */
            type: "system" | "comment" | "progress_update" | "status_change";
            /** @description Markdown, as it reads now. */
            content: string;
            /** @description The run that wrote or edited it. */
            task_id: string | null;
            /** Format: uuid */
            comment_id: string;
        };
        CommentPayloadDto: {
            /** Format: uuid */
            issue_id: string;
            /** Format: uuid */
            comment_id: string;
        };
        CommentDeletedPayloadDto: {
            /** Format: uuid */
            issue_id: string;
            /** Format: uuid */
            comment_id: string;
            /** @description It, and the replies that went with it. */
            comment_ids: string[];
        };
        ReactionPayloadDto: {
            /** Format: uuid */
            issue_id: string;
            /** @description Null for a reaction to the issue itself. */
            comment_id: string | null;
            emoji: string;
        };
        SubscriberPayloadDto: {
            /** Format: uuid */
            issue_id: string;
            /** @enum {string} */
            user_type: "member" | "agent";
            /** Format: uuid */
            user_id: string;
        };
        TaskPayloadDto: {
            /** Format: uuid */
            task_id: string;
            /** Format: uuid */
            agent_id: string;
            issue_id: string | null;
            /** @enum {string} */
            status: "queued" | "deferred" | "dispatched" | "waiting_local_directory" | "running" | "completed" | "failed" | "cancelled";
            /** @description On `task:failed`: a code. The error's text is read with the run. */
            failure_reason?: string;
            /** @description On `task:failed`: another run will try again. */
            retry_pending?: boolean;
        };
        InboxPayloadDto: {
            /** Format: uuid */
            item_id: string;
        };
        TombstoneDto: {
            /** @description Its issue or comment was deleted. Only ids are left. */
            erased: boolean;
            issue_id?: string | null;
            /** Format: uuid */
            comment_id?: string;
            /** Format: uuid */
            task_id?: string;
            /** Format: uuid */
            agent_id?: string;
            /** Format: uuid */
            item_id?: string;
        };
        EventPageDto: {
            events: (components["schemas"]["IssueCreatedEventDto"] | components["schemas"]["IssueUpdatedEventDto"] | components["schemas"]["IssueEventDto"] | components["schemas"]["IssueLabelsEventDto"] | components["schemas"]["CommentTextEventDto"] | components["schemas"]["CommentEventDto"] | components["schemas"]["CommentDeletedEventDto"] | components["schemas"]["ReactionEventDto"] | components["schemas"]["SubscriberEventDto"] | components["schemas"]["TaskEventDto"] | components["schemas"]["SubjectEventDto"] | components["schemas"]["MemberEventDto"] | components["schemas"]["AutopilotRunEventDto"] | components["schemas"]["InboxEventDto"] | components["schemas"]["ChatEventDto"])[];
            /** @description The next request's `after`. It moves past what is hidden or filtered out, and stands still once you have caught up. */
            next_after: number;
        };
        AuditPartyDto: {
            /** @description Such as `member`, `agent`, `system` or `issue`. Empty for a thing that has no name, or is gone. */
            type: string;
            id: string | null;
            /** @description Its present name. For an issue, its key. */
            name: string | null;
            email: string | null;
        };
        AuditEntryDto: {
            /** Format: uuid */
            id: string;
            time: string;
            type: string;
            /** @description `null` for an event of the whole instance. */
            workspace_id: string | null;
            actor: components["schemas"]["AuditPartyDto"];
            /** @description The person whose rights an agent or the server used. */
            on_behalf_of: components["schemas"]["AuditPartyDto"] | null;
            /** @description The person who answers for the acting run, even if a schedule started it. */
            accountable: components["schemas"]["AuditPartyDto"] | null;
            /** @description The acting run. */
            task_id: string | null;
            /** @description The event that led to this one. */
            caused_by: string | null;
            object: components["schemas"]["AuditPartyDto"];
            details: {
                [key: string]: unknown;
            };
        };
        AuditPageDto: {
            entries: components["schemas"]["AuditEntryDto"][];
            next_cursor: string | null;
        };
        WebhookEndpointDto: {
            /** Format: uuid */
            id: string;
            url: string;
            description: string;
            event_types: string[];
            enabled: boolean;
            /**
             * @description Set if the server switched it off: after a day of failures, or because it answered 410.
             * @enum {string|null}
             */
            disabled_reason: "gone" | "failing" | null;
            last_success_at: string | null;
            /** @description Set if the latest attempt failed. */
            last_error: string | null;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            updated_at: string;
        };
        CreateWebhookEndpointDto: {
            url: string;
            /** @description By default, or if it is empty, all of them. */
            event_types?: ("*" | "agent:*" | "agent:archived" | "agent:created" | "agent:restored" | "agent:updated" | "autopilot:*" | "autopilot:created" | "autopilot:deleted" | "autopilot:paused" | "autopilot:run_done" | "autopilot:run_start" | "autopilot:updated" | "comment:*" | "comment:created" | "comment:deleted" | "comment:resolved" | "comment:unresolved" | "comment:updated" | "issue:*" | "issue:created" | "issue:deleted" | "issue:updated" | "issue_attachments:*" | "issue_attachments:changed" | "issue_labels:*" | "issue_labels:changed" | "issue_metadata:*" | "issue_metadata:changed" | "issue_properties:*" | "issue_properties:changed" | "issue_reaction:*" | "issue_reaction:added" | "issue_reaction:removed" | "issue_status:*" | "issue_status:created" | "issue_status:updated" | "label:*" | "label:created" | "label:deleted" | "label:updated" | "member:*" | "member:added" | "member:deactivated" | "member:reactivated" | "member:removed" | "member:updated" | "project:*" | "project:created" | "project:deleted" | "project:updated" | "property:*" | "property:created" | "property:updated" | "reaction:*" | "reaction:added" | "reaction:removed" | "runtime:*" | "runtime:deleted" | "runtime:offline" | "runtime:registered" | "skill:*" | "skill:created" | "skill:deleted" | "skill:updated" | "squad:*" | "squad:archived" | "squad:created" | "squad:updated" | "subscriber:*" | "subscriber:added" | "subscriber:removed" | "task:*" | "task:cancelled" | "task:completed" | "task:dispatch" | "task:failed" | "task:queued" | "task:running" | "workspace:*" | "workspace:updated")[];
            description?: string;
        };
        WebhookEndpointWithSecretDto: {
            /** Format: uuid */
            id: string;
            url: string;
            description: string;
            event_types: string[];
            enabled: boolean;
            /**
             * @description Set if the server switched it off: after a day of failures, or because it answered 410.
             * @enum {string|null}
             */
            disabled_reason: "gone" | "failing" | null;
            last_success_at: string | null;
            /** @description Set if the latest attempt failed. */
            last_error: string | null;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            updated_at: string;
            /** @description Starts with `whsec_`. It is not shown again. */
            secret: string;
        };
        UpdateWebhookEndpointDto: {
            url?: string;
            event_types?: ("*" | "agent:*" | "agent:archived" | "agent:created" | "agent:restored" | "agent:updated" | "autopilot:*" | "autopilot:created" | "autopilot:deleted" | "autopilot:paused" | "autopilot:run_done" | "autopilot:run_start" | "autopilot:updated" | "comment:*" | "comment:created" | "comment:deleted" | "comment:resolved" | "comment:unresolved" | "comment:updated" | "issue:*" | "issue:created" | "issue:deleted" | "issue:updated" | "issue_attachments:*" | "issue_attachments:changed" | "issue_labels:*" | "issue_labels:changed" | "issue_metadata:*" | "issue_metadata:changed" | "issue_properties:*" | "issue_properties:changed" | "issue_reaction:*" | "issue_reaction:added" | "issue_reaction:removed" | "issue_status:*" | "issue_status:created" | "issue_status:updated" | "label:*" | "label:created" | "label:deleted" | "label:updated" | "member:*" | "member:added" | "member:deactivated" | "member:reactivated" | "member:removed" | "member:updated" | "project:*" | "project:created" | "project:deleted" | "project:updated" | "property:*" | "property:created" | "property:updated" | "reaction:*" | "reaction:added" | "reaction:removed" | "runtime:*" | "runtime:deleted" | "runtime:offline" | "runtime:registered" | "skill:*" | "skill:created" | "skill:deleted" | "skill:updated" | "squad:*" | "squad:archived" | "squad:created" | "squad:updated" | "subscriber:*" | "subscriber:added" | "subscriber:removed" | "task:*" | "task:cancelled" | "task:completed" | "task:dispatch" | "task:failed" | "task:queued" | "task:running" | "workspace:*" | "workspace:updated")[];
            description?: string;
            /** @description While it is off it gets no new deliveries, and those that are pending wait. */
            enabled?: boolean;
        };
        WebhookAttemptDto: {
            at: string;
            /** @description Null if there was no answer. */
            response_status: number | null;
            /** @description Null if it was delivered. */
            error: string | null;
            duration_ms: number;
        };
        WebhookDeliveryDto: {
            /**
             * Format: uuid
             * @description The header `webhook-id`.
             */
            id: string;
            /** Format: uuid */
            endpoint_id: string;
            /** @description The event's place in the feed. Null for a ping. */
            seq: number | null;
            event_type: string;
            /** @enum {string} */
            status: "pending" | "failed" | "delivered";
            /** @description The last 20, oldest first. */
            attempts: components["schemas"]["WebhookAttemptDto"][];
            next_attempt_at: string | null;
            /** Format: date-time */
            created_at: string;
        };
        WebhookDeliveriesDto: {
            deliveries: components["schemas"]["WebhookDeliveryDto"][];
            next_before: string | null;
        };
        WebhookDeliveryDetailDto: {
            /**
             * Format: uuid
             * @description The header `webhook-id`.
             */
            id: string;
            /** Format: uuid */
            endpoint_id: string;
            /** @description The event's place in the feed. Null for a ping. */
            seq: number | null;
            event_type: string;
            /** @enum {string} */
            status: "pending" | "failed" | "delivered";
            /** @description The last 20, oldest first. */
            attempts: components["schemas"]["WebhookAttemptDto"][];
            next_attempt_at: string | null;
            /** Format: date-time */
            created_at: string;
            /** @description The JSON that an attempt would send now. */
            body: string;
        };
        ErrorDto: {
            /** @description A sentence for people. */
            error: string;
            /** @description A stable name for programs, on errors that have one. */
            code?: string;
            reason_code?: string;
            /** @description Seconds to wait, as in the `Retry-After` header. */
            retry_after?: number;
        };
    };
    responses: {
        /** @description The request is not valid. The error names the cause */
        Invalid: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["ErrorDto"];
            };
        };
        /** @description The credential is missing, wrong, expired or revoked */
        Unauthenticated: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["ErrorDto"];
            };
        };
        /** @description The caller, or the token's scope, does not allow this */
        Forbidden: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["ErrorDto"];
            };
        };
        /** @description There is no such thing, or the caller may not know of it */
        NotFound: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["ErrorDto"];
            };
        };
        /** @description It conflicts with the thing's present state, or with an earlier use of the idempotency key */
        Conflict: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["ErrorDto"];
            };
        };
        /** @description It has expired or been erased */
        Gone: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["ErrorDto"];
            };
        };
        /** @description The body or the file is past its limit */
        TooLarge: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["ErrorDto"];
            };
        };
        /** @description The file is of a type that this route does not take */
        Unsupported: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["ErrorDto"];
            };
        };
        /** @description The request is well formed, but what it names cannot do this */
        Unprocessable: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["ErrorDto"];
            };
        };
        /** @description A rate limit was reached, and nothing was changed */
        TooMany: {
            headers: {
                /** @description Seconds to wait */
                "Retry-After"?: number;
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["ErrorDto"];
            };
        };
        /** @description A service that the server had to ask failed */
        Upstream: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["ErrorDto"];
            };
        };
        /** @description Any other refusal or failure, such as 503 while the database is not answering */
        Failure: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["ErrorDto"];
            };
        };
    };
    parameters: {
        /** @description Chooses the workspace */
        WorkspaceSlugQuery: string;
        /** @description Chooses the workspace */
        WorkspaceSlug: string;
        /** @description Chooses the workspace */
        WorkspaceIdQuery: string;
        /** @description Chooses the workspace */
        WorkspaceId: string;
        /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
        IdempotencyKey: string;
    };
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
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HealthDto"];
                };
            };
            default: components["responses"]["Failure"];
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
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ReadinessDto"];
                };
            };
            default: components["responses"]["Failure"];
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
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ReadinessDto"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    getConfig: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PublicConfigDto"];
                };
            };
            default: components["responses"]["Failure"];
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
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["UserDto"];
                };
            };
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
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
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["UserDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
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
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TokenDto"][];
                };
            };
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    createToken: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CreateTokenDto"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NewTokenDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    renewToken: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RenewalDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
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
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    listServiceAccounts: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ServiceAccountDto"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    createServiceAccount: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CreateServiceAccountDto"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ServiceAccountDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    deleteServiceAccount: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    updateServiceAccount: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["UpdateServiceAccountDto"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ServiceAccountDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    listServiceAccountTokens: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TokenDto"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    createServiceAccountToken: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["TokenSettingsDto"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NewTokenDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    revokeServiceAccountToken: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                id: string;
                tokenId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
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
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WorkspaceDto"][];
                };
            };
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    createWorkspace: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CreateWorkspaceDto"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WorkspaceDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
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
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WorkspaceDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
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
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WorkspaceDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    deleteWorkspace: {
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
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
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
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WorkspaceDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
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
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MemberDto"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    inviteMember: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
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
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["InvitationDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    removeMember: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                memberId: string;
                workspaceId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    changeMemberRole: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                memberId: string;
                workspaceId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ChangeRoleDto"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MemberDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    leaveWorkspace: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                workspaceId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    listInvitations: {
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
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["InvitationDto"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    revokeInvitation: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                workspaceId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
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
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["InvitationDto"][];
                };
            };
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    getInvitation: {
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
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["InvitationDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    acceptInvitation: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MemberDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            410: components["responses"]["Gone"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    declineInvitation: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    logOut: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NoticeDto"];
                };
            };
            400: components["responses"]["Invalid"];
            403: components["responses"]["Forbidden"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    createCliToken: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SessionTokenDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    listSessions: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SignInSessionDto"][];
                };
            };
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    endOtherSessions: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    endSession: {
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
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    redeemLoginLink: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RedeemLinkDto"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SignedInDto"];
                };
            };
            400: components["responses"]["Invalid"];
            403: components["responses"]["Forbidden"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    listGroupMappings: {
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
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GroupMappingsDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    setGroupMapping: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                workspaceId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SetGroupMappingDto"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GroupMappingDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    deleteGroupMapping: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                workspaceId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    sendCode: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SendCodeDto"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NoticeDto"];
                };
            };
            400: components["responses"]["Invalid"];
            403: components["responses"]["Forbidden"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            502: components["responses"]["Upstream"];
            default: components["responses"]["Failure"];
        };
    };
    verifyCode: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["VerifyCodeDto"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SignedInDto"];
                };
            };
            400: components["responses"]["Invalid"];
            403: components["responses"]["Forbidden"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    startDeviceSignIn: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["StartDeviceDto"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DeviceCodeDto"];
                };
            };
            400: components["responses"]["Invalid"];
            403: components["responses"]["Forbidden"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    pollDeviceSignIn: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PollDeviceDto"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DeviceOutcomeDto"];
                };
            };
            400: components["responses"]["Invalid"];
            403: components["responses"]["Forbidden"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    lookUpDevice: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["UserCodeDto"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DeviceRequestDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    answerDevice: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AnswerDeviceDto"];
            };
        };
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    beginOidc: {
        parameters: {
            query?: {
                /** @description The path on this server to end on. Anything else counts as `/`. */
                next?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description See Other */
            303: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["Invalid"];
            default: components["responses"]["Failure"];
        };
    };
    finishOidc: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description See Other */
            303: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            default: components["responses"]["Failure"];
        };
    };
    getSamlMetadata: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            403: components["responses"]["Forbidden"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    beginSaml: {
        parameters: {
            query?: {
                /** @description The path on this server to end on. Anything else counts as `/`. */
                next?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description See Other */
            303: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["Invalid"];
            default: components["responses"]["Failure"];
        };
    };
    takeSamlAnswer: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/x-www-form-urlencoded": {
                    SAMLResponse?: string;
                    RelayState?: string;
                };
            };
        };
        responses: {
            /** @description See Other */
            303: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["Invalid"];
            413: components["responses"]["TooLarge"];
            default: components["responses"]["Failure"];
        };
    };
    finishSaml: {
        parameters: {
            query?: {
                ticket?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description See Other */
            303: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["Invalid"];
            default: components["responses"]["Failure"];
        };
    };
    getSsoStatus: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SsoStatusDto"];
                };
            };
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    getProvisioning: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProvisioningStatusDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    getScimConfig: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/scim+json": Record<string, unknown>;
                };
            };
            /** @description The credential is missing, wrong, expired or revoked */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/scim+json": components["schemas"]["ScimErrorDto"];
                };
            };
            /** @description There is no such thing, or the caller may not know of it */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/scim+json": components["schemas"]["ScimErrorDto"];
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/scim+json": components["schemas"]["ScimErrorDto"];
                };
            };
        };
    };
    listScimResourceTypes: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/scim+json": components["schemas"]["ScimListDto"];
                };
            };
            /** @description The credential is missing, wrong, expired or revoked */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/scim+json": components["schemas"]["ScimErrorDto"];
                };
            };
            /** @description There is no such thing, or the caller may not know of it */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/scim+json": components["schemas"]["ScimErrorDto"];
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/scim+json": components["schemas"]["ScimErrorDto"];
                };
            };
        };
    };
    getScimResourceType: {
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
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/scim+json": Record<string, unknown>;
                };
            };
            /** @description The request is not valid. The error names the cause */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/scim+json": components["schemas"]["ScimErrorDto"];
                };
            };
            /** @description The credential is missing, wrong, expired or revoked */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/scim+json": components["schemas"]["ScimErrorDto"];
                };
            };
            /** @description There is no such thing, or the caller may not know of it */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/scim+json": components["schemas"]["ScimErrorDto"];
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/scim+json": components["schemas"]["ScimErrorDto"];
                };
            };
        };
    };
    listScimSchemas: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/scim+json": components["schemas"]["ScimListDto"];
                };
            };
            /** @description The credential is missing, wrong, expired or revoked */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/scim+json": components["schemas"]["ScimErrorDto"];
                };
            };
            /** @description There is no such thing, or the caller may not know of it */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/scim+json": components["schemas"]["ScimErrorDto"];
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/scim+json": components["schemas"]["ScimErrorDto"];
                };
            };
        };
    };
    getScimSchema: {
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
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/scim+json": Record<string, unknown>;
                };
            };
            /** @description The request is not valid. The error names the cause */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/scim+json": components["schemas"]["ScimErrorDto"];
                };
            };
            /** @description The credential is missing, wrong, expired or revoked */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/scim+json": components["schemas"]["ScimErrorDto"];
                };
            };
            /** @description There is no such thing, or the caller may not know of it */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/scim+json": components["schemas"]["ScimErrorDto"];
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/scim+json": components["schemas"]["ScimErrorDto"];
                };
            };
        };
    };
    listScimUsers: {
        parameters: {
            query?: {
                /** @description Only these, separated by commas. */
                attributes?: string;
                /** @description Such as `members`. */
                excludedAttributes?: string;
                /** @description Comparisons with `eq`, joined by `and`. */
                filter?: string;
                /** @description From 1. */
                startIndex?: number;
                /** @description 100 by default, and at most 1,000. */
                count?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/scim+json": components["schemas"]["ScimListDto"];
                };
            };
            /** @description The request is not valid. The error names the cause */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/scim+json": components["schemas"]["ScimErrorDto"];
                };
            };
            /** @description The credential is missing, wrong, expired or revoked */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/scim+json": components["schemas"]["ScimErrorDto"];
                };
            };
            /** @description There is no such thing, or the caller may not know of it */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/scim+json": components["schemas"]["ScimErrorDto"];
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/scim+json": components["schemas"]["ScimErrorDto"];
                };
            };
        };
    };
    createScimUser: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/scim+json": components["schemas"]["ScimUserInputDto"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/scim+json": components["schemas"]["ScimUserDto"];
                };
            };
            /** @description The request is not valid. The error names the cause */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/scim+json": components["schemas"]["ScimErrorDto"];
                };
            };
            /** @description The credential is missing, wrong, expired or revoked */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/scim+json": components["schemas"]["ScimErrorDto"];
                };
            };
            /** @description There is no such thing, or the caller may not know of it */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/scim+json": components["schemas"]["ScimErrorDto"];
                };
            };
            /** @description It conflicts with the thing's present state, or with an earlier use of the idempotency key */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/scim+json": components["schemas"]["ScimErrorDto"];
                };
            };
            /** @description The body or the file is past its limit */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/scim+json": components["schemas"]["ScimErrorDto"];
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/scim+json": components["schemas"]["ScimErrorDto"];
                };
            };
        };
    };
    getScimUser: {
        parameters: {
            query?: {
                /** @description Only these, separated by commas. */
                attributes?: string;
                /** @description Such as `members`. */
                excludedAttributes?: string;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/scim+json": components["schemas"]["ScimUserDto"];
                };
            };
            /** @description The request is not valid. The error names the cause */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/scim+json": components["schemas"]["ScimErrorDto"];
                };
            };
            /** @description The credential is missing, wrong, expired or revoked */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/scim+json": components["schemas"]["ScimErrorDto"];
                };
            };
            /** @description There is no such thing, or the caller may not know of it */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/scim+json": components["schemas"]["ScimErrorDto"];
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/scim+json": components["schemas"]["ScimErrorDto"];
                };
            };
        };
    };
    replaceScimUser: {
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
                "application/scim+json": components["schemas"]["ScimUserInputDto"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/scim+json": components["schemas"]["ScimUserDto"];
                };
            };
            /** @description The request is not valid. The error names the cause */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/scim+json": components["schemas"]["ScimErrorDto"];
                };
            };
            /** @description The credential is missing, wrong, expired or revoked */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/scim+json": components["schemas"]["ScimErrorDto"];
                };
            };
            /** @description There is no such thing, or the caller may not know of it */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/scim+json": components["schemas"]["ScimErrorDto"];
                };
            };
            /** @description It conflicts with the thing's present state, or with an earlier use of the idempotency key */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/scim+json": components["schemas"]["ScimErrorDto"];
                };
            };
            /** @description The body or the file is past its limit */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/scim+json": components["schemas"]["ScimErrorDto"];
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/scim+json": components["schemas"]["ScimErrorDto"];
                };
            };
        };
    };
    deleteScimUser: {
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
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The request is not valid. The error names the cause */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/scim+json": components["schemas"]["ScimErrorDto"];
                };
            };
            /** @description The credential is missing, wrong, expired or revoked */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/scim+json": components["schemas"]["ScimErrorDto"];
                };
            };
            /** @description There is no such thing, or the caller may not know of it */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/scim+json": components["schemas"]["ScimErrorDto"];
                };
            };
            /** @description It conflicts with the thing's present state, or with an earlier use of the idempotency key */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/scim+json": components["schemas"]["ScimErrorDto"];
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/scim+json": components["schemas"]["ScimErrorDto"];
                };
            };
        };
    };
    patchScimUser: {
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
                "application/scim+json": components["schemas"]["ScimPatchDto"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/scim+json": components["schemas"]["ScimUserDto"];
                };
            };
            /** @description The request is not valid. The error names the cause */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/scim+json": components["schemas"]["ScimErrorDto"];
                };
            };
            /** @description The credential is missing, wrong, expired or revoked */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/scim+json": components["schemas"]["ScimErrorDto"];
                };
            };
            /** @description There is no such thing, or the caller may not know of it */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/scim+json": components["schemas"]["ScimErrorDto"];
                };
            };
            /** @description It conflicts with the thing's present state, or with an earlier use of the idempotency key */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/scim+json": components["schemas"]["ScimErrorDto"];
                };
            };
            /** @description The body or the file is past its limit */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/scim+json": components["schemas"]["ScimErrorDto"];
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/scim+json": components["schemas"]["ScimErrorDto"];
                };
            };
        };
    };
    listScimGroups: {
        parameters: {
            query?: {
                /** @description Only these, separated by commas. */
                attributes?: string;
                /** @description Such as `members`. */
                excludedAttributes?: string;
                /** @description Comparisons with `eq`, joined by `and`. */
                filter?: string;
                /** @description From 1. */
                startIndex?: number;
                /** @description 100 by default, and at most 1,000. */
                count?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/scim+json": components["schemas"]["ScimListDto"];
                };
            };
            /** @description The request is not valid. The error names the cause */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/scim+json": components["schemas"]["ScimErrorDto"];
                };
            };
            /** @description The credential is missing, wrong, expired or revoked */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/scim+json": components["schemas"]["ScimErrorDto"];
                };
            };
            /** @description There is no such thing, or the caller may not know of it */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/scim+json": components["schemas"]["ScimErrorDto"];
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/scim+json": components["schemas"]["ScimErrorDto"];
                };
            };
        };
    };
    createScimGroup: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/scim+json": components["schemas"]["ScimGroupInputDto"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/scim+json": components["schemas"]["ScimGroupDto"];
                };
            };
            /** @description The request is not valid. The error names the cause */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/scim+json": components["schemas"]["ScimErrorDto"];
                };
            };
            /** @description The credential is missing, wrong, expired or revoked */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/scim+json": components["schemas"]["ScimErrorDto"];
                };
            };
            /** @description There is no such thing, or the caller may not know of it */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/scim+json": components["schemas"]["ScimErrorDto"];
                };
            };
            /** @description It conflicts with the thing's present state, or with an earlier use of the idempotency key */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/scim+json": components["schemas"]["ScimErrorDto"];
                };
            };
            /** @description The body or the file is past its limit */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/scim+json": components["schemas"]["ScimErrorDto"];
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/scim+json": components["schemas"]["ScimErrorDto"];
                };
            };
        };
    };
    getScimGroup: {
        parameters: {
            query?: {
                /** @description Only these, separated by commas. */
                attributes?: string;
                /** @description Such as `members`. */
                excludedAttributes?: string;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/scim+json": components["schemas"]["ScimGroupDto"];
                };
            };
            /** @description The request is not valid. The error names the cause */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/scim+json": components["schemas"]["ScimErrorDto"];
                };
            };
            /** @description The credential is missing, wrong, expired or revoked */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/scim+json": components["schemas"]["ScimErrorDto"];
                };
            };
            /** @description There is no such thing, or the caller may not know of it */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/scim+json": components["schemas"]["ScimErrorDto"];
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/scim+json": components["schemas"]["ScimErrorDto"];
                };
            };
        };
    };
    replaceScimGroup: {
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
                "application/scim+json": components["schemas"]["ScimGroupInputDto"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/scim+json": components["schemas"]["ScimGroupDto"];
                };
            };
            /** @description The request is not valid. The error names the cause */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/scim+json": components["schemas"]["ScimErrorDto"];
                };
            };
            /** @description The credential is missing, wrong, expired or revoked */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/scim+json": components["schemas"]["ScimErrorDto"];
                };
            };
            /** @description There is no such thing, or the caller may not know of it */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/scim+json": components["schemas"]["ScimErrorDto"];
                };
            };
            /** @description It conflicts with the thing's present state, or with an earlier use of the idempotency key */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/scim+json": components["schemas"]["ScimErrorDto"];
                };
            };
            /** @description The body or the file is past its limit */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/scim+json": components["schemas"]["ScimErrorDto"];
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/scim+json": components["schemas"]["ScimErrorDto"];
                };
            };
        };
    };
    deleteScimGroup: {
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
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The request is not valid. The error names the cause */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/scim+json": components["schemas"]["ScimErrorDto"];
                };
            };
            /** @description The credential is missing, wrong, expired or revoked */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/scim+json": components["schemas"]["ScimErrorDto"];
                };
            };
            /** @description There is no such thing, or the caller may not know of it */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/scim+json": components["schemas"]["ScimErrorDto"];
                };
            };
            /** @description It conflicts with the thing's present state, or with an earlier use of the idempotency key */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/scim+json": components["schemas"]["ScimErrorDto"];
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/scim+json": components["schemas"]["ScimErrorDto"];
                };
            };
        };
    };
    patchScimGroup: {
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
                "application/scim+json": components["schemas"]["ScimPatchDto"];
            };
        };
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The request is not valid. The error names the cause */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/scim+json": components["schemas"]["ScimErrorDto"];
                };
            };
            /** @description The credential is missing, wrong, expired or revoked */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/scim+json": components["schemas"]["ScimErrorDto"];
                };
            };
            /** @description There is no such thing, or the caller may not know of it */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/scim+json": components["schemas"]["ScimErrorDto"];
                };
            };
            /** @description It conflicts with the thing's present state, or with an earlier use of the idempotency key */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/scim+json": components["schemas"]["ScimErrorDto"];
                };
            };
            /** @description The body or the file is past its limit */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/scim+json": components["schemas"]["ScimErrorDto"];
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/scim+json": components["schemas"]["ScimErrorDto"];
                };
            };
        };
    };
    listAgents: {
        parameters: {
            query?: {
                include_archived?: boolean;
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AgentDto"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    createAgent: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CreateAgentDto"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AgentDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    getAgent: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AgentDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    updateAgent: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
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
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AgentDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    archiveAgent: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AgentDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    restoreAgent: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AgentDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    getAgentEnv: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AgentEnvDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    setAgentEnv: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SetAgentEnvDto"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AgentEnvDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    listAgentSkills: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SkillSummaryDto"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    setAgentSkills: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SkillIdsDto"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SkillSummaryDto"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    addAgentSkills: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SkillIdsDto"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SkillSummaryDto"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    enableAgentSkill: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                id: string;
                skillId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["EnabledDto"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SkillSummaryDto"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    removeAgentSkill: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                id: string;
                skillId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SkillSummaryDto"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    listAgentMcpServers: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["McpServerDto"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    addAgentMcpServer: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["McpServerIdDto"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["McpServerDto"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    enableAgentMcpServer: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                id: string;
                serverId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["EnabledDto"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["McpServerDto"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    removeAgentMcpServer: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                id: string;
                serverId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["McpServerDto"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    listSkills: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SkillSummaryDto"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    createSkill: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CreateSkillDto"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SkillDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    importSkill: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ImportSkillDto"];
                "multipart/form-data": components["schemas"]["ImportSkillDto"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ImportResultDto"];
                };
            };
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ImportResultDto"] | components["schemas"]["SkillDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            502: components["responses"]["Upstream"];
            default: components["responses"]["Failure"];
        };
    };
    searchSkills: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            502: components["responses"]["Upstream"];
            default: components["responses"]["Failure"];
        };
    };
    getSkill: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SkillDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    updateSkill: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["UpdateSkillDto"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SkillDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    deleteSkill: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    refreshSkill: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SkillDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooMany"];
            502: components["responses"]["Upstream"];
            default: components["responses"]["Failure"];
        };
    };
    listSkillFiles: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SkillFileDto"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    putSkillFile: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["WriteSkillFileDto"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SkillFileDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    deleteSkillFile: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                id: string;
                fileId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    listMcpServers: {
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
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["McpServerDto"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    createMcpServer: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                workspaceId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CreateMcpServerDto"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["McpServerDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    updateMcpServer: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                workspaceId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["UpdateMcpServerDto"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["McpServerDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    deleteMcpServer: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                workspaceId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    listRuntimeProfiles: {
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
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RuntimeProfilesDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    createRuntimeProfile: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                workspaceId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CreateRuntimeProfileDto"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RuntimeProfileDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    listEnabledRuntimeProfiles: {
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
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RuntimeProfilesDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    getRuntimeProfile: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                workspaceId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RuntimeProfileDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    putRuntimeProfile: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                workspaceId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["UpdateRuntimeProfileDto"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RuntimeProfileDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    deleteRuntimeProfile: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                workspaceId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    updateRuntimeProfile: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                workspaceId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["UpdateRuntimeProfileDto"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RuntimeProfileDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    listRuntimes: {
        parameters: {
            query?: {
                /** @description `me` for the caller's own. */
                owner?: string;
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RuntimeDto"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    deleteRuntime: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RuntimeRemovedDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    updateRuntime: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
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
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RuntimeDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    unbindAgentsAndDeleteRuntime: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["UnbindAgentsDto"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RuntimeRemovedDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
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
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DaemonWorkspaceDto"][];
                };
            };
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    registerDaemon: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RegisterDto"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RegistrationDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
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
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WorkspaceReposDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    sendHeartbeat: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["HeartbeatDto"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HeartbeatAckDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    deregisterDaemon: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["DeregisterDto"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OkDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    requestModelList: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                runtimeId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ModelListDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    getModelList: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                runtimeId: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ModelListDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    reportModelList: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                runtimeId: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ModelListResultDto"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OkDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    listSquads: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SquadDto"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    createSquad: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CreateSquadDto"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SquadDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    getSquad: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SquadDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    updateSquad: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["UpdateSquadDto"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SquadDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    archiveSquad: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    listSquadMembers: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SquadMemberDto"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    addSquadMember: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SquadSeatDto"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SquadMemberDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    removeSquadMember: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SquadSeatDto"];
            };
        };
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    setSquadRole: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SquadSeatDto"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SquadMemberDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    listIssues: {
        parameters: {
            query?: {
                assignee_id?: string;
                creator_id?: string;
                project_id?: string;
                /** @description Assigned to an agent that this user owns, or to a squad that holds them or one of their agents. */
                involves_user_id?: string;
                /** @description JSON, `{key: value}`. All must be equal. */
                metadata?: string;
                /** @description JSON, `{propertyId: [values]}`. Each property must have one of its values. */
                properties?: string;
                date_start?: string;
                /** @description Exclusive. */
                date_end?: string;
                /** @description Words of the title, or the issue's number. */
                q?: string;
                /** @description `position`, `title`, `created_at`, `updated_at`, `start_date`, `due_date`, `last_activity`, `status`, `priority` or `property:<id>`. */
                sort?: string;
                /** @description `asc` or `desc`. */
                direction?: string;
                /** @description At most 100, which is the default. */
                limit?: number;
                offset?: number;
                /** @description Stops counting a filter's matches at this many, which is quicker among many issues. */
                count_up_to?: number;
                status?: string;
                statuses?: string;
                status_category?: string;
                status_categories?: string;
                priority?: string;
                priorities?: string;
                assignee_ids?: string;
                project_ids?: string;
                label_ids?: string;
                /** @description An empty list matches nothing. */
                ids?: string;
                assignee_types?: string;
                /** @description A list of `type:uuid`. */
                assignee_filters?: string;
                /** @description A list of `type:uuid`. */
                creator_filters?: string;
                /** @description Widens `assignee_filters`. Alone, it selects the issues without an assignee. */
                include_no_assignee?: boolean;
                /** @description Widens `project_ids`. Alone, it selects the issues without a project. */
                include_no_project?: boolean;
                /** @description With `date_start` and `date_end`. */
                date_field?: "created_at" | "updated_at";
                top_level_only?: boolean;
                /** @description Only issues with a start or due date. */
                scheduled?: boolean;
                /** @description Every issue that is not closed, in board order and not paged. */
                open_only?: boolean;
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["IssuePageDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    createIssue: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CreateIssueDto"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["IssueDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    queryIssues: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ListIssuesDto"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["IssuePageDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    getIssue: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                /** @description The issue's key, such as `ACME-12`, or its id */
                issue: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["IssueDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    updateIssue: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                /** @description The issue's key, such as `ACME-12`, or its id */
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
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["IssueDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    deleteIssue: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                /** @description The issue's key, such as `ACME-12`, or its id */
                issue: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    moveIssue: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The issue's key, such as `ACME-12`, or its id */
                issue: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["MoveIssueDto"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["IssueDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    updateIssues: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["BatchUpdateDto"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BatchUpdatedDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    deleteIssues: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["IssueIdsDto"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BatchDeletedDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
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
                /** @description Another spelling of `before_id`. */
                "before-id"?: string;
                roots_only?: boolean;
                /** @description Another spelling of `roots_only`. */
                "roots-only"?: boolean;
                /** @description Reduce each resolved thread to its root and its conclusion. */
                fold?: boolean;
                /** @description Cut each text to 200 characters. */
                summary?: boolean;
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                /** @description The issue's key, such as `ACME-12`, or its id */
                issue: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CommentDto"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    postComment: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The issue's key, such as `ACME-12`, or its id */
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
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CommentDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    editComment: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["EditCommentDto"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CommentDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    deleteComment: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    resolveComment: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CommentDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    unresolveComment: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CommentDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    listSubscribers: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                /** @description The issue's key, such as `ACME-12`, or its id */
                issue: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SubscriberDto"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    subscribe: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The issue's key, such as `ACME-12`, or its id */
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
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SubscribedDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    unsubscribe: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The issue's key, such as `ACME-12`, or its id */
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
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SubscribedDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    unsubscribeFromSubtree: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The issue's key, such as `ACME-12`, or its id */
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
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SubscribedDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    listInbox: {
        parameters: {
            query?: {
                /** @description By default, every item. */
                limit?: number;
                offset?: number;
                issue_id?: string;
                /** @description Only the items whose id starts so. */
                id_prefix?: string;
                /** @description Only the items that are not read. */
                unread?: boolean;
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["InboxItemDto"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    countUnread: {
        parameters: {
            query?: {
                /** @description Stops counting at this many. */
                count_up_to?: number;
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CountDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    listArchivedInbox: {
        parameters: {
            query?: {
                /** @description By default, every item. */
                limit?: number;
                offset?: number;
                issue_id?: string;
                /** @description Only the items whose id starts so. */
                id_prefix?: string;
                /** @description Only the items that are not read. */
                unread?: boolean;
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["InboxItemDto"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    summariseUnread: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["UnreadInWorkspaceDto"][];
                };
            };
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    markRead: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["InboxItemDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    markUnread: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["InboxItemDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    archiveInboxItem: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["InboxItemDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    unarchiveInboxItem: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["InboxItemDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    markManyRead: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["InboxItemIdsDto"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CountDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    archiveMany: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["InboxItemIdsDto"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CountDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    markAllRead: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CountDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    archiveAll: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CountDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    archiveAllRead: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CountDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    archiveCompleted: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CountDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    getTimeline: {
        parameters: {
            query?: {
                /** @description The id of an entry. Gives the entries of its kind that come before it: the next page of a kind that was cut. */
                older_than?: string;
                /** @description Like `before`, `after` and `around`, it asks for the answer in an envelope, and does not page it. */
                limit?: string;
                before?: string;
                after?: string;
                /** @description The id of an entry, whose place is then given as `target_index`. */
                around?: string;
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                /** @description The issue's key, such as `ACME-12`, or its id */
                issue: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EntryDto"][] | components["schemas"]["TimelineEnvelopeDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    uploadFile: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": {
                    /** Format: binary */
                    file: string;
                    issue_id?: string;
                    comment_id?: string;
                    chat_session_id?: string;
                    task_id?: string;
                };
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AttachmentDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    listAttachments: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                /** @description The issue's key, such as `ACME-12`, or its id */
                issue: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AttachmentDto"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    getAttachment: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AttachmentDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    deleteAttachment: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    downloadAttachment: {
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
            /** @description The file */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "*/*": string;
                };
            };
            /** @description The range asked for */
            206: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "*/*": string;
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    downloadUpload: {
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
            /** @description The file */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "*/*": string;
                };
            };
            /** @description The range asked for */
            206: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "*/*": string;
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    downloadSigned: {
        parameters: {
            query?: {
                exp?: string;
                sig?: string;
                /** @description `1` makes a browser save the file. */
                dl?: string;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The file */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "*/*": string;
                };
            };
            /** @description The range asked for */
            206: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "*/*": string;
                };
            };
            400: components["responses"]["Invalid"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    previewAttachment: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The file */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "*/*": string;
                };
            };
            /** @description The range asked for */
            206: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "*/*": string;
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            413: components["responses"]["TooLarge"];
            415: components["responses"]["Unsupported"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    getIssueContext: {
        parameters: {
            query?: {
                /** @description Any comment of the thread to show. */
                thread?: string;
                /** @description The most characters of JSON to return. By default 24,000. The issue's own fields are given even if they exceed it. */
                budget?: number;
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                /** @description The issue's key, such as `ACME-12`, or its id */
                issue: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["IssueContextDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    getPreferences: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PreferencesDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    replacePreferences: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SetPreferencesDto"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PreferencesDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    updatePreferences: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SetPreferencesDto"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PreferencesDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    listChildren: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                /** @description The issue's key, such as `ACME-12`, or its id */
                issue: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["IssuesDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    listChildrenOfMany: {
        parameters: {
            query?: {
                /** @description A comma-separated list of at most 200. */
                parent_ids?: string;
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["IssuesDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    getChildProgress: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ChildProgressDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    listPullRequests: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                /** @description The issue's key, such as `ACME-12`, or its id */
                issue: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PullRequestsDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    listLabels: {
        parameters: {
            query?: {
                /** @description By default, `issue`. */
                resource_type?: "skill" | "agent" | "issue";
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LabelsDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    createLabel: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CreateLabelDto"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LabelDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    getLabel: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LabelDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    updateLabel: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["UpdateLabelDto"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LabelDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    deleteLabel: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    listIssueLabels: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                /** @description The issue's key, such as `ACME-12`, or its id */
                issue: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["IssueLabelsDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    attachLabel: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The issue's key, such as `ACME-12`, or its id */
                issue: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AttachLabelDto"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["IssueLabelsDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    detachLabel: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                /** @description The issue's key, such as `ACME-12`, or its id */
                issue: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["IssueLabelsDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    getMetadata: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                /** @description The issue's key, such as `ACME-12`, or its id */
                issue: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MetadataDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    setMetadata: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                /** @description The issue's key, such as `ACME-12`, or its id */
                issue: string;
                key: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ValueDto"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MetadataDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    deleteMetadata: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                /** @description The issue's key, such as `ACME-12`, or its id */
                issue: string;
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MetadataDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    listProjects: {
        parameters: {
            query?: {
                status?: string;
                priority?: string;
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProjectsDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    createProject: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CreateProjectDto"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProjectDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    listProjectNames: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProjectNameDto"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    getProject: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProjectDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    updateProject: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["UpdateProjectDto"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProjectDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    deleteProject: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    listResources: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ResourcesDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    createResource: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CreateResourceDto"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ResourceDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    updateResource: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                id: string;
                resourceId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["UpdateResourceDto"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ResourceDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    deleteResource: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                id: string;
                resourceId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    listProperties: {
        parameters: {
            query?: {
                /** @description `false` leaves out `usage_count`, which is slow among many issues. */
                counted?: boolean;
                include_archived?: boolean;
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PropertiesDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    createProperty: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CreatePropertyDto"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PropertyDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    getProperty: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PropertyDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    updateProperty: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["UpdatePropertyDto"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PropertyDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    setIssueProperty: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                /** @description The issue's key, such as `ACME-12`, or its id */
                issue: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ValueDto"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["IssuePropertiesDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    unsetIssueProperty: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                /** @description The issue's key, such as `ACME-12`, or its id */
                issue: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["IssuePropertiesDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    reactToIssue: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The issue's key, such as `ACME-12`, or its id */
                issue: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["EmojiDto"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ReactionDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    removeIssueReaction: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                /** @description The issue's key, such as `ACME-12`, or its id */
                issue: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["EmojiDto"];
            };
        };
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    reactToComment: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["EmojiDto"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ReactionDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    removeCommentReaction: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["EmojiDto"];
            };
        };
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    searchIssues: {
        parameters: {
            query: {
                /** @description Words, each of which must occur somewhere, even inside a longer word. For issues, also a key or number. */
                q: string;
                /** @description By default 20, and at most 50. */
                limit?: number;
                offset?: number;
                include_closed?: boolean;
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FoundIssuesDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    searchProjects: {
        parameters: {
            query: {
                /** @description Words, each of which must occur somewhere, even inside a longer word. For issues, also a key or number. */
                q: string;
                /** @description By default 20, and at most 50. */
                limit?: number;
                offset?: number;
                include_closed?: boolean;
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FoundProjectsDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    listStatuses: {
        parameters: {
            query?: {
                include_archived?: boolean;
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StatusesDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    createStatus: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CreateStatusDto"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StatusDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    updateStatus: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["UpdateStatusDto"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StatusDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    listDaemonMessages: {
        parameters: {
            query?: {
                /** @description Only messages after this `seq`. */
                since?: number;
                /** @description Only messages before this `seq`. */
                before?: number;
                /** @description Only the last this many of those. */
                tail?: number;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TaskMessageDto"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    appendMessages: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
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
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OkDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    listMessages: {
        parameters: {
            query?: {
                /** @description Only messages after this `seq`. */
                since?: number;
                /** @description Only messages before this `seq`. */
                before?: number;
                /** @description Only the last this many of those. */
                tail?: number;
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TaskMessageDto"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    reportUsage: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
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
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OkDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    getIssueUsage: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                /** @description The issue's key, such as `ACME-12`, or its id */
                issue: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["IssueUsageDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    getRuntimeUsage: {
        parameters: {
            query?: {
                /** @description How many days back, today included. At most 365. */
                days?: number;
                /** @description The zone in which days begin. By default the caller's, or UTC. */
                tz?: string;
                /** @description Only the runs on this project's issues. */
                project_id?: string;
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["UsageRowDto"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    getRuntimeUsageByAgent: {
        parameters: {
            query?: {
                /** @description How many days back, today included. At most 365. */
                days?: number;
                /** @description The zone in which days begin. By default the caller's, or UTC. */
                tz?: string;
                /** @description Only the runs on this project's issues. */
                project_id?: string;
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["UsageRowDto"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    getRuntimeUsageByHour: {
        parameters: {
            query?: {
                /** @description How many days back, today included. At most 365. */
                days?: number;
                /** @description The zone in which days begin. By default the caller's, or UTC. */
                tz?: string;
                /** @description Only the runs on this project's issues. */
                project_id?: string;
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["UsageRowDto"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    getRuntimeActivity: {
        parameters: {
            query?: {
                /** @description How many days back, today included. At most 365. */
                days?: number;
                /** @description The zone in which days begin. By default the caller's, or UTC. */
                tz?: string;
                /** @description Only the runs on this project's issues. */
                project_id?: string;
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HourCountDto"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    getDailyUsage: {
        parameters: {
            query?: {
                /** @description How many days back, today included. At most 365. */
                days?: number;
                /** @description The zone in which days begin. By default the caller's, or UTC. */
                tz?: string;
                /** @description Only the runs on this project's issues. */
                project_id?: string;
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["UsageRowDto"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    getUsageByAgent: {
        parameters: {
            query?: {
                /** @description How many days back, today included. At most 365. */
                days?: number;
                /** @description The zone in which days begin. By default the caller's, or UTC. */
                tz?: string;
                /** @description Only the runs on this project's issues. */
                project_id?: string;
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["UsageRowDto"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    getUsageByPerson: {
        parameters: {
            query?: {
                /** @description How many days back, today included. At most 365. */
                days?: number;
                /** @description The zone in which days begin. By default the caller's, or UTC. */
                tz?: string;
                /** @description Only the runs on this project's issues. */
                project_id?: string;
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["UsageRowDto"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    getDailyRunTime: {
        parameters: {
            query?: {
                /** @description How many days back, today included. At most 365. */
                days?: number;
                /** @description The zone in which days begin. By default the caller's, or UTC. */
                tz?: string;
                /** @description Only the runs on this project's issues. */
                project_id?: string;
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RunTimeRowDto"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    getRunTimeByAgent: {
        parameters: {
            query?: {
                /** @description How many days back, today included. At most 365. */
                days?: number;
                /** @description The zone in which days begin. By default the caller's, or UTC. */
                tz?: string;
                /** @description Only the runs on this project's issues. */
                project_id?: string;
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RunTimeRowDto"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    getDailyFailures: {
        parameters: {
            query?: {
                /** @description How many days back, today included. At most 365. */
                days?: number;
                /** @description The zone in which days begin. By default the caller's, or UTC. */
                tz?: string;
                /** @description Only the runs on this project's issues. */
                project_id?: string;
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FailureRowDto"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    getFailuresByAgent: {
        parameters: {
            query?: {
                /** @description How many days back, today included. At most 365. */
                days?: number;
                /** @description The zone in which days begin. By default the caller's, or UTC. */
                tz?: string;
                /** @description Only the runs on this project's issues. */
                project_id?: string;
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FailureRowDto"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    recordSquadEvaluation: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The issue's key, such as `ACME-12`, or its id */
                issue: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["EvaluateDto"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EvaluationDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    getSquadStatus: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SquadStatusDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    explainIssue: {
        parameters: {
            query?: {
                /** @description How many of the latest decisions: by default 20, at most 200. */
                limit?: number;
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                /** @description The issue's key, such as `ACME-12`, or its id */
                issue: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WhyDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    getTaskChain: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ChainDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    listIssueRuns: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                /** @description The issue's key, such as `ACME-12`, or its id */
                issue: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TaskDto"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    listUnfinishedRuns: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                /** @description The issue's key, such as `ACME-12`, or its id */
                issue: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TasksDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    listAgentRuns: {
        parameters: {
            query?: {
                /** @description Only the newest so many. By default, all. */
                limit?: number;
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TaskDto"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    getAgentTaskSnapshot: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TaskDto"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    getTask: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TaskDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    cancelTask: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StoppedTaskDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    cancelIssueTask: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The issue's key, such as `ACME-12`, or its id */
                issue: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TaskDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    cancelAgentTasks: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CancelledDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    previewComment: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The issue's key, such as `ACME-12`, or its id */
                issue: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PreviewCommentDto"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CommentPreviewDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    previewIssueWrites: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PreviewIssuesDto"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["IssuesPreviewDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    rerunIssue: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The issue's key, such as `ACME-12`, or its id */
                issue: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RerunDto"];
            };
        };
        responses: {
            /** @description Accepted */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TaskDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    claimTasks: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ClaimRequestDto"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ClaimsDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    claim: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ClaimRequestDto"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ClaimsDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    claimRuntimeTask: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                runtimeId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SingleClaimDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    listPendingTasks: {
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
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TaskDto"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    listSteeringComments: {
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
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SteeringCommentsDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    confirmSteering: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ConfirmSteeringDto"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SteeringOutcomeDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    listBudgets: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BudgetsDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    createBudget: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CreateBudgetDto"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BudgetDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    updateBudget: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["UpdateBudgetDto"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BudgetDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    deleteBudget: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    renewTaskLease: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: string;
                runtimeId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TaskDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    waitForDirectory: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["WaitDto"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TaskDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    reportProgress: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ProgressReportDto"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OkDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    acknowledgeCancel: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CancelAckDto"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OkDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    startTask: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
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
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TaskDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    saveTaskSession: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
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
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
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
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TaskStatusDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    completeTask: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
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
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TaskDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    failTask: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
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
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TaskDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    recoverOrphans: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                runtimeId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RecoveryDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    checkIssues: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                workspaceId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CheckIssuesDto"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CheckedIssuesDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    checkIssue: {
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
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["IssueStateDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    checkTask: {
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
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TaskStateDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    listAutopilots: {
        parameters: {
            query?: {
                /** @description By default, all that are not archived. */
                status?: "archived" | "active" | "paused";
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AutopilotsDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    createAutopilot: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CreateAutopilotDto"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AutopilotDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    getAutopilot: {
        parameters: {
            query?: {
                /** @description Leave out the webhooks' URLs. A read that has them is recorded in the audit log. */
                hide_secrets?: boolean;
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AutopilotDetailDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    archiveAutopilot: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    updateAutopilot: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["UpdateAutopilotDto"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AutopilotDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    addAutopilotCollaborator: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AutopilotMemberDto"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AutopilotCollaboratorsDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    removeAutopilotCollaborator: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                id: string;
                userId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AutopilotCollaboratorsDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    previewCron: {
        parameters: {
            query: {
                /** @description A cron expression of five fields. */
                expr: string;
                /** @description An IANA time zone, by default UTC. */
                tz?: string;
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CronPreviewDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    addAutopilotTrigger: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CreateAutopilotTriggerDto"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AutopilotTriggerDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    deleteAutopilotTrigger: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                id: string;
                triggerId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    updateAutopilotTrigger: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                id: string;
                triggerId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["UpdateAutopilotTriggerDto"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AutopilotTriggerDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    rotateAutopilotWebhookToken: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: string;
                triggerId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AutopilotTriggerDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    setAutopilotSigningSecret: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                id: string;
                triggerId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AutopilotSigningSecretDto"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AutopilotTriggerDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    runAutopilot: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AutopilotRunDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    listAutopilotRuns: {
        parameters: {
            query?: {
                /** @description By default 20, and at most 100. */
                limit?: number;
                offset?: number;
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AutopilotRunsDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    getAutopilotRun: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                id: string;
                runId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AutopilotRunDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    checkAutopilotRun: {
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
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AutopilotRunStateDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    receiveAutopilotWebhook: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                token: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": Record<string, unknown> | unknown[];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WebhookAnswerDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            404: components["responses"]["NotFound"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    listAutopilotDeliveries: {
        parameters: {
            query?: {
                /** @description By default 20, and at most 100. */
                limit?: number;
                offset?: number;
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AutopilotDeliveriesDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    getAutopilotDelivery: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                id: string;
                deliveryId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AutopilotDeliveryDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    replayAutopilotDelivery: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: string;
                deliveryId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Accepted */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AutopilotDeliveryDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            410: components["responses"]["Gone"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    listChats: {
        parameters: {
            query?: {
                /** @description `active` by default. */
                status?: "archived" | "active" | "all";
                /** @description Only those with a reply that has not been read. */
                unread?: boolean;
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ChatDto"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    createChat: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CreateChatDto"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ChatDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    getChat: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ChatDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    deleteChat: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    updateChat: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["UpdateChatDto"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ChatDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    pinChat: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PinChatDto"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ChatDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    archiveChat: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ArchiveChatDto"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ChatDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    markChatRead: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    checkChat: {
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
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ChatStateDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    listChatMessages: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ChatMessageDto"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    sendChatMessage: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SendChatMessageDto"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SentChatMessageDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    pageChatMessages: {
        parameters: {
            query?: {
                /** @description 50 by default. */
                limit?: number;
                /** @description With `before_id`, the fields of the last answer's `next_cursor`. */
                before_created_at?: string;
                before_id?: string;
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ChatPageDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    renewQuickActions: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: string;
                messageId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ChatMessageDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            502: components["responses"]["Upstream"];
            default: components["responses"]["Failure"];
        };
    };
    getChatHistory: {
        parameters: {
            query?: {
                limit?: number;
                /** @description The last answer's `next_cursor`. */
                before?: string;
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ChatHistoryDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    getChatThread: {
        parameters: {
            query?: {
                limit?: number;
                /** @description The last answer's `next_cursor`. */
                before?: string;
                id?: string;
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ChatHistoryDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    listPendingChatTasks: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PendingTurnsDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    getChatQueue: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ChatQueueDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    clearChatQueue: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    removeWaitingMessage: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                id: string;
                taskId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    prioritizeWaitingMessage: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: string;
                taskId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    discardChatDraft: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                id: string;
                messageId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    quickCreateIssue: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["QuickCreateDto"];
            };
        };
        responses: {
            /** @description Accepted */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["QuickCreateAcceptedDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    listWorkspaceWakeups: {
        parameters: {
            query?: {
                agent_id?: string;
                /** @description Part of the instruction, or of the issue's title or key. */
                search?: string;
                /** @description By default 50. */
                limit?: number;
                offset?: number;
                /** @description By default `active`. */
                scope?: "active" | "all" | "paused" | "ended" | "disabled";
                /** @description `recurring` is `every` and `cron`. */
                kind?: "at" | "event" | "all" | "recurring";
                /** @description Who saved it. */
                source?: "member" | "agent" | "all";
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WakeupPageDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    listWakeups: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                /** @description The issue's key, such as `ACME-12`, or its id */
                issue: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WakeupDto"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    createWakeup: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The issue's key, such as `ACME-12`, or its id */
                issue: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["WakeupInputDto"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WakeupDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    replaceWakeup: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                /** @description The issue's key, such as `ACME-12`, or its id */
                issue: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["WakeupInputDto"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WakeupDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    deleteWakeup: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                /** @description The issue's key, such as `ACME-12`, or its id */
                issue: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    disableWakeup: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The issue's key, such as `ACME-12`, or its id */
                issue: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WakeupDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    enableWakeup: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The issue's key, such as `ACME-12`, or its id */
                issue: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["EnableWakeupDto"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WakeupDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    rewordWakeup: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                /** @description The issue's key, such as `ACME-12`, or its id */
                issue: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["WakeupInstructionDto"];
            };
        };
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    triggerWakeup: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The issue's key, such as `ACME-12`, or its id */
                issue: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    checkInWakeup: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The issue's key, such as `ACME-12`, or its id */
                issue: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CheckInDto"];
            };
        };
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    listWakeupRuns: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                /** @description The issue's key, such as `ACME-12`, or its id */
                issue: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WakeupRunDto"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    getChildDoneDefaults: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ChildDoneDefaultsDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    setChildDoneDefaults: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SetChildDoneDefaultsDto"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ChildDoneDefaultsDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    getChildDone: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                /** @description The issue's key, such as `ACME-12`, or its id */
                issue: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ChildDoneDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    setChildDone: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                /** @description The issue's key, such as `ACME-12`, or its id */
                issue: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SetChildDoneDto"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ChildDoneDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    listEvents: {
        parameters: {
            query?: {
                /** @description Start after this `seq`. By default, at the workspace's first event. */
                after?: number;
                /** @description By default 100, and at most 1,000. A stream ignores it. */
                limit?: number;
                /** @description Without `after`: skip all that has happened so far. */
                from_now?: boolean;
                /** @description Only these, such as `comment:created,task:*`. */
                types?: string;
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Takes the place of `after`. */
                "Last-Event-ID"?: string;
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of events, or a stream in which each message has an event as `data` and its `seq` as `id` */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EventPageDto"];
                    "text/event-stream": string;
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    listAudit: {
        parameters: {
            query?: {
                /** @description A user's id: what they did, and what agents and the server did for them. */
                person?: string;
                /** @description An agent's id: what it did. */
                agent?: string;
                /** @description The id of an issue, agent, membership or other thing: what happened to it. */
                object?: string;
                /** @description One type, such as `member:updated`, or a family, such as `member`. */
                type?: string;
                /** @description From this time on. */
                since?: string;
                /** @description Before this time. */
                until?: string;
                /** @description 50 by default, and at most 500. */
                limit?: number;
                cursor?: string;
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AuditPageDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    exportAudit: {
        parameters: {
            query?: {
                /** @description A user's id: what they did, and what agents and the server did for them. */
                person?: string;
                /** @description An agent's id: what it did. */
                agent?: string;
                /** @description The id of an issue, agent, membership or other thing: what happened to it. */
                object?: string;
                /** @description One type, such as `member:updated`, or a family, such as `member`. */
                type?: string;
                /** @description From this time on. */
                since?: string;
                /** @description Before this time. */
                until?: string;
                /** @description `jsonl` by default. */
                format?: "jsonl" | "csv";
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The entries */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/x-ndjson": string;
                    "text/csv": string;
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    listAccountAudit: {
        parameters: {
            query?: {
                /** @description A user's id: what they did, and what agents and the server did for them. */
                person?: string;
                /** @description An agent's id: what it did. */
                agent?: string;
                /** @description The id of an issue, agent, membership or other thing: what happened to it. */
                object?: string;
                /** @description One type, such as `member:updated`, or a family, such as `member`. */
                type?: string;
                /** @description From this time on. */
                since?: string;
                /** @description Before this time. */
                until?: string;
                /** @description 50 by default, and at most 500. */
                limit?: number;
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AuditPageDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    listWebhookEndpoints: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WebhookEndpointDto"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    createWebhookEndpoint: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CreateWebhookEndpointDto"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WebhookEndpointWithSecretDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    getWebhookEndpoint: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WebhookEndpointDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    deleteWebhookEndpoint: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    updateWebhookEndpoint: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["UpdateWebhookEndpointDto"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WebhookEndpointDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    rotateWebhookEndpointSecret: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WebhookEndpointWithSecretDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    pingWebhookEndpoint: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WebhookDeliveryDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    replayFailedWebhookDeliveries: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CountDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    listWebhookDeliveries: {
        parameters: {
            query?: {
                /** @description The last page's `next_before`. */
                before?: string;
                /** @description By default 50, and at most 200. */
                limit?: number;
                status?: "pending" | "failed" | "delivered";
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WebhookDeliveriesDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    getWebhookDelivery: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
            };
            path: {
                id: string;
                deliveryId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WebhookDeliveryDetailDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    replayWebhookDelivery: {
        parameters: {
            query?: {
                /** @description Chooses the workspace */
                workspace_slug?: components["parameters"]["WorkspaceSlugQuery"];
                /** @description Chooses the workspace */
                workspace_id?: components["parameters"]["WorkspaceIdQuery"];
            };
            header?: {
                /** @description Chooses the workspace */
                "X-Workspace-Slug"?: components["parameters"]["WorkspaceSlug"];
                /** @description Chooses the workspace */
                "X-Workspace-ID"?: components["parameters"]["WorkspaceId"];
                /** @description For 24 hours, a repeat with this key gets the first answer and changes nothing */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: string;
                deliveryId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WebhookDeliveryDto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
}
