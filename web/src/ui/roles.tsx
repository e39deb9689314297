import type { ReactNode } from 'react';
import type { Member } from '@/api/types';
import { t } from './texts';

export const roleName = (role: Member['role']): string => t[`role_${role}`];

/** For a `<Select>`. */
export const RoleOptions = ({ withOwner }: { withOwner?: boolean }): ReactNode => (
  <>
    <option value="member">{roleName('member')}</option>
    <option value="admin">{roleName('admin')}</option>
    {withOwner && <option value="owner">{roleName('owner')}</option>}
  </>
);
