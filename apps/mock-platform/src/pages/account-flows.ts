import { hiddenBanners } from '../areas/notifications/banners';
import type { World } from '../world/world';

interface AccountFlow {
  title: string;
  intro: (world: World) => string;
  choices: (world: World) => { label: string; apply: () => void }[];
  /** What a framed page tells the console after a choice. A page without it has its own window. */
  reports?: 'done' | 'mfa-enabled';
}

const OTHER_COMPANIES = [
  { companyName: 'Halden Marine', companyId: '1d8e4b70-6a2c-4f15-8c93-0b7a5e3d9f21' },
  { companyName: 'Halden Cold Storage', companyId: 'b43a9c1e-0f57-42d6-a8b4-6c2e7d150a98' },
];
const OTHER_GROUPS = ['Incident responder', 'Threat hunter'];

export const ACCOUNT_FLOWS: Record<string, AccountFlow> = {
  'switch-company': {
    title: 'Switch company',
    intro: ({ account }) => `You are working for ${account.companyName}.`,
    choices: ({ account, scenario }) =>
      [scenario.account, ...OTHER_COMPANIES]
        .filter(({ companyId }) => companyId !== account.companyId)
        .map(({ companyName, companyId }) => ({
          label: companyName,
          apply: () => Object.assign(account, { companyName, companyId }),
        })),
    reports: 'done',
  },

  'switch-group': {
    title: 'Switch group',
    intro: ({ account }) => `Your group gives you the role "${account.role}".`,
    choices: ({ account, scenario }) =>
      [...new Set([scenario.account.role, ...OTHER_GROUPS])]
        .filter((role) => role !== account.role)
        .map((role) => ({ label: role, apply: () => Object.assign(account, { role }) })),
    reports: 'done',
  },

  mfa: {
    title: 'Multi-factor authentication',
    intro: ({ account }) =>
      `A real platform would now pair an authenticator with ${account.email}.`,
    choices: ({ account }) => [
      {
        label: 'Turn on and sign out',
        apply: () => (account.prompts = { ...account.prompts, mfa: 'none' }),
      },
    ],
    reports: 'mfa-enabled',
  },

  upgrade: {
    title: 'Upgrade the identity platform',
    intro: ({ account }) =>
      account.userType === 'root'
        ? `This moves ${account.companyName} to the new identity and access platform.`
        : 'Only the root user can upgrade.',
    choices: (world) =>
      world.account.userType === 'root'
        ? [{ label: 'Upgrade now', apply: () => upgrade(world) }]
        : [],
  },
};

function upgrade(world: World) {
  const upgraded = { isFoundation: true, isMigrated: true, showUpgradeToFoundationBanner: false };
  Object.assign(world.account, upgraded);
  hiddenBanners(world).upgrade = true;
  // The tabs that were already open still show the former platform's menus.
  world.live.send({ type: 'access-rights-updated', flag: 1 });
}
