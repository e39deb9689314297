import type { IncomingHttpHeaders } from 'node:http';
import { createParamDecorator, type ExecutionContext } from '@nestjs/common';

export const capabilitiesIn = (headers: IncomingHttpHeaders): string[] =>
  String(headers['x-client-capabilities'] ?? '').match(/[^\s,]+/g) ?? [];

/** What the calling daemon says that it understands. */
export const Capabilities = createParamDecorator((_data: unknown, context: ExecutionContext) =>
  capabilitiesIn(context.switchToHttp().getRequest<{ headers: IncomingHttpHeaders }>().headers),
);
