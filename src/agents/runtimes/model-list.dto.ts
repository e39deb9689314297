import { isRecord } from '../../platform/collections.js';
import { Field, Flag, LongText, OneOf, Optional } from '../../platform/http/fields.js';

export class ModelListDto {
  id!: string;
  runtime_id!: string;
  status!: 'pending' | 'running' | 'completed' | 'failed' | 'timeout';
  /** False if this agent CLI cannot be told which model to use. */
  supported!: boolean;
  /** As the daemon gave them: `{id, label, provider, default, thinking, service_tiers}`. */
  models?: Record<string, unknown>[];
  error?: string;
  created_at!: string;
  updated_at!: string;
}

export class ModelListResultDto {
  @OneOf(['completed', 'failed']) status!: 'completed' | 'failed';

  @Optional()
  @Field({ expected: 'a list of objects', accepts: (value) => Array.isArray(value) && value.every(isRecord) })
  models?: Record<string, unknown>[];

  @Optional() @Flag() supported?: boolean;
  @Optional() @LongText() error?: string;
}
