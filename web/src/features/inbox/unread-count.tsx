import type { ReactNode } from 'react';
import { useGet } from '@/api';
import { Count } from '@/ui';

export const UnreadCount = (): ReactNode => (
  <Count value={useGet('/api/inbox/unread-count', { query: { count_up_to: 100 } }).data?.count ?? 0} />
);
