import type { ReactNode } from 'react';
import { useGet } from '@/api';
import { Count } from '@/ui/badge';

export const UnreadChats = (): ReactNode => (
  <Count value={useGet('/api/chat/sessions', { query: { unread: true } }).data?.length ?? 0} />
);
