export class PublicConfigDto {
  allow_signup!: boolean;
  /** Always empty: files are served by this server. */
  cdn_domain!: string;
  /** Whether a project's local directory may have the mode `worktree`. */
  local_worktree_supported!: boolean;
  server_version!: string;
  /** The address to give to `multica login`, if the operator has set one. */
  daemon_server_url?: string;
  daemon_app_url?: string;
}
