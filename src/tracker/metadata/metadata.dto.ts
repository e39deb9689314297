import { AnyValue } from '../../platform/http/fields.js';

export class MetadataDto {
  metadata!: Record<string, unknown>;
  issue_revision!: number;
}

export class ValueDto {
  @AnyValue() value!: unknown;
}
