import { JsonObject, Matching, Optional } from '../../platform/http/fields.js';

// The name becomes part of its tools' names.
const ServerName = (): PropertyDecorator =>
  Matching(/^[\w-]{1,100}$/, 'up to 100 letters, digits, hyphens and underscores');

/** Its configuration is never returned. */
export class McpServerDto {
  id!: string;
  workspace_id!: string;
  name!: string;
  transport!: string;
  /** In an agent's list. */
  enabled?: boolean;
  created_at!: string;
  updated_at!: string;
}

export class CreateMcpServerDto {
  @ServerName() name!: string;
  /** One entry of `mcpServers`, with a `command` or a `url`. Stored encrypted. */
  @JsonObject() config!: Record<string, unknown>;
}

export class UpdateMcpServerDto {
  @Optional() @ServerName() name?: string;
  @Optional() @JsonObject() config?: Record<string, unknown>;
}
