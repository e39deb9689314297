import { UserMinus, UserPlus, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { api, reload, useAction, useGet, useMembers, useSession, type Member } from '@/api';
import {
  Avatar,
  Button,
  common,
  confirm,
  CopyButton,
  Field,
  FormDialog,
  IconButton,
  Input,
  List,
  ListItem,
  Loaded,
  RelativeTime,
  roleName,
  RoleOptions,
  Section,
  Select,
  type FormValues,
} from '@/ui';
import { Nothing, Summary } from '@/ui/parts';
import { t } from './texts';

const MEMBERS = '/api/workspaces/{workspaceId}/members';
const INVITATIONS = '/api/workspaces/{workspaceId}/invitations';

export default function MembersPage(): ReactNode {
  const [{ isAdmin }, members, [isInviting, setInviting]] = [useSession(), useMembers(), useState(false)];
  const owners = members.filter(({ role }) => role === 'owner').length;
  const invite = isAdmin && (
    <Button icon={UserPlus} onClick={() => setInviting(true)}>
      {t.invite}
    </Button>
  );
  return (
    <>
      <Section title={t.members} description={t.memberCount(members.length)} actions={invite}>
        <List>
          {members.map((member) => (
            <MemberRow key={member.id} member={member} isLastOwner={member.role === 'owner' && owners === 1} />
          ))}
        </List>
      </Section>
      <Invitations />
      {isInviting && <InviteDialog onClose={() => setInviting(false)} />}
    </>
  );
}

function MemberRow({ member, isLastOwner }: { member: Member; isLastOwner: boolean }): ReactNode {
  const { workspace, me, role: ownRole, isAdmin } = useSession();
  const { name, email, role, user_id, avatar_url, is_service_account } = member;
  const [path, isMe] = [{ workspaceId: workspace.id, memberId: member.id }, user_id === me.id];
  const mayChange = !isLastOwner && (role === 'owner' ? ownRole === 'owner' : isAdmin);
  const setRole = (next: string): Promise<void> =>
    api.patch(`${MEMBERS}/{memberId}`, { path, body: { role: next as Member['role'] } }).then(() => reload(MEMBERS));
  const change = useAction(setRole, { done: common.saved });
  const choose = (next: string): void =>
    isMe
      ? confirm({ title: t.stepDown, description: t.stepDownHint, action: common.save, run: () => setRole(next) })
      : change.mutate(next);
  const remove = (): void =>
    confirm({
      title: t.removeMember(name),
      description: t.removeMemberHint,
      action: common.remove,
      run: () => api.delete(`${MEMBERS}/{memberId}`, { path }).then(() => reload(MEMBERS)),
    });
  return (
    <ListItem>
      <Summary
        icon={<Avatar actor={{ type: 'member', id: user_id, name, avatar_url }} />}
        name={name}
        about={is_service_account ? t.serviceAccount : email}
      />
      {mayChange ? (
        <Select
          aria-label={t.roleOf(name)}
          className="w-26"
          value={role}
          onChange={(event) => choose(event.target.value)}
        >
          <RoleOptions withOwner={ownRole === 'owner' && !is_service_account} />
        </Select>
      ) : (
        <span className="w-26 pl-2.5 text-muted">{roleName(role)}</span>
      )}
      {mayChange && !isMe ? (
        <IconButton icon={UserMinus} size="sm" label={t.removeMember(name)} onClick={remove} />
      ) : (
        isAdmin && <span className="w-6" />
      )}
    </ListItem>
  );
}

function Invitations(): ReactNode {
  const { workspace, isAdmin } = useSession();
  const path = { workspaceId: workspace.id };
  const invitations = useGet(INVITATIONS, { path });
  const withdraw = useAction((id: string) => api.delete(`${INVITATIONS}/{id}`, { path: { ...path, id } }), {
    reload: [INVITATIONS],
  });
  return (
    <Section title={t.invitations}>
      <Loaded query={invitations} empty={<Nothing>{t.noInvitations}</Nothing>}>
        {(rows) => (
          <List>
            {rows.map(({ id, invitee_email: email, role, expires_at }) => (
              <ListItem key={id}>
                <Summary
                  name={email}
                  about={
                    <>
                      {roleName(role)} · {t.expires} <RelativeTime time={expires_at} />
                    </>
                  }
                />
                <CopyButton label={t.copyLink(email)} text={`${location.origin}/invite/${id}`} />
                {isAdmin && (
                  <IconButton icon={X} size="sm" label={t.withdraw(email)} onClick={() => withdraw.mutate(id)} />
                )}
              </ListItem>
            ))}
          </List>
        )}
      </Loaded>
    </Section>
  );
}

function InviteDialog({ onClose }: { onClose: () => void }): ReactNode {
  const path = { workspaceId: useSession().workspace.id };
  const offer = useGet('/api/config').data?.sign_in;
  async function invite({ text }: FormValues): Promise<void> {
    await api.post(MEMBERS, { path, body: { email: text('email'), role: text('role') as 'member' | 'admin' } });
    await reload(INVITATIONS);
  }
  // With single sign-on alone, the offer does not tell whether mail is set up.
  const delivery = offer && !offer.sso_only && (offer.email ? t.mailed : t.notMailed);
  return (
    <FormDialog
      title={t.inviteTitle}
      description={delivery}
      size="sm"
      submitLabel={t.invite}
      onSubmit={invite}
      onClose={onClose}
    >
      <Field label={t.email}>
        <Input name="email" type="email" required />
      </Field>
      <Field label={t.role}>
        <Select name="role">
          <RoleOptions />
        </Select>
      </Field>
    </FormDialog>
  );
}
