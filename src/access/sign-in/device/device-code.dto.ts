import { Flag, Matching, Name, ShortName } from '../../../platform/http/fields.js';
import { normalized } from '../../../platform/text.js';

export class StartDeviceDto {
  /** Shown to the person who is asked to approve. */
  @ShortName(100) device_name!: string;
}

export class DeviceCodeDto {
  /** The machine keeps this to itself, and polls with it. */
  device_code!: string;
  /** The person types this at `/login/device`. */
  user_code!: string;
  expires_in!: number;
  /** The seconds to wait between polls. */
  interval!: number;
}

export class PollDeviceDto {
  @Name() device_code!: string;
}

export class DeviceOutcomeDto {
  /** It stays `pending` once the code has expired, and after the answer has been collected. */
  status!: 'pending' | 'approved' | 'denied';
  /** A session of ten minutes, to make a personal token with. */
  token?: string;
}

export class UserCodeDto {
  @Matching(/^[A-Z]{8}$/, 'eight letters', (code) => normalized(code).replace(/[\s-]/g, '').toUpperCase())
  user_code!: string;
}

export class AnswerDeviceDto extends UserCodeDto {
  @Flag() approve!: boolean;
}

export class DeviceRequestDto {
  /** What the machine calls itself. */
  device_name!: string;
  /** The address that it asked from. */
  ip!: string;
}
