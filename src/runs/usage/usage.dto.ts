import { NestedList, Optional, ShortText, Whole } from '../../platform/http/fields.js';

// Small enough that the sum over many runs still fits a 64-bit column.
const Count = (): PropertyDecorator => Whole(0, 10 ** 15);

export class UsageDto {
  /** By default, the runtime's. */
  @Optional() @ShortText(100) provider?: string;
  @Optional() @ShortText(200) model?: string;
  @Optional() @Count() input_tokens?: number;
  @Optional() @Count() output_tokens?: number;
  @Optional() @Count() cache_read_tokens?: number;
  @Optional() @Count() cache_write_tokens?: number;
  /** In 1e-10 USD, if the agent CLI stated a cost. */
  @Optional() @Count() cost_usd_ticks?: number;
}

export class ReportUsageDto {
  @NestedList(UsageDto) usage!: UsageDto[];
}
