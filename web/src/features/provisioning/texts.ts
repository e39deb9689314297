import { defineTexts } from '@/lib/i18n';

export const t = defineTexts({
  title: ['Provisioning', '账号同步'],
  intro: [
    'Through SCIM, your identity provider creates accounts, fills groups, and shuts out whoever leaves.',
    '身份提供商通过 SCIM 创建账号、同步群组，并停用离职人员。',
  ],
  on: ['On', '已开启'],
  off: ['Off', '未开启'],
  howToStart: [
    'To turn it on, set MULTICA_SCIM_TOKEN on the server, and give the provider that token and the address below.',
    '如需开启，请在服务器上设置 MULTICA_SCIM_TOKEN，并把该令牌和下方地址填入身份提供商。',
  ],
  address: ['Address', '地址'],
  provisioned: ['Provisioned', '已同步'],
  share: [
    (some: number, all: number) => `${some} of ${all} in this workspace`,
    (some: number, all: number) => `此工作区 ${all} 人中的 ${some} 人`,
  ],
  lastChange: ['Last change', '最近变更'],
  deactivated: ['Deactivated people', '已停用的成员'],
  deactivatedIntro: [
    'They cannot sign in or start anything. If they are reactivated, they get their role back.',
    '他们不能登录，也不能发起任何操作。重新启用后会恢复原有角色。',
  ],
  nobody: ['Nobody is deactivated', '没有已停用的成员'],
  role: ['Role', '角色'],
  since: ['Since', '停用时间'],
});
