import { Matching } from '../../../platform/http/fields.js';
import { normalized } from '../../../platform/text.js';
import { Email } from '../../users/user.dto.js';

export class SendCodeDto {
  @Email() email!: string;
}

export class VerifyCodeDto extends SendCodeDto {
  @Matching(/^\d{6}$/, 'six digits', (code) => normalized(code).replace(/[\s-]/g, '')) code!: string;
}
