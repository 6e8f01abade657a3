import { hiddenBanners } from '../areas/notifications/banners';
import type { PersonalAccount } from '../data/scenarios/people';
import type { Person } from '../world/world';

interface AccountFlow {
  title: string;
  intro: (person: Person) => string;
  choices: (person: Person) => { label: string; apply: () => void }[];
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
    choices: (person) =>
      [person.world.scenario.account, ...OTHER_COMPANIES]
        .filter(({ companyId }) => companyId !== person.account.companyId)
        .map(({ companyName, companyId }) => ({
          label: companyName,
          apply: () => switchTo(person, { companyName, companyId }),
        })),
    reports: 'done',
  },

  'switch-group': {
    title: 'Switch group',
    intro: ({ account }) => `Your group gives you the role "${account.role}".`,
    choices: (person) =>
      [...new Set([person.startingAccount().role, ...OTHER_GROUPS])]
        .filter((role) => role !== person.account.role)
        .map((role) => ({ label: role, apply: () => switchTo(person, { role }) })),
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
    choices: (person) =>
      person.account.userType === 'root'
        ? [{ label: 'Upgrade now', apply: () => upgrade(person) }]
        : [],
  },
};

/** A token was given for one company and role, so none outlives the switch. */
function switchTo(person: Person, change: Partial<PersonalAccount>) {
  Object.assign(person.account, change);
  person.world.sessions.endAllOf(person);
}

function upgrade({ world }: Person) {
  Object.assign(world.account, { isFoundation: true, isMigrated: true });
  for (const person of world.people.all()) {
    person.account.showUpgradeToFoundationBanner = false;
    hiddenBanners(person).upgrade = true;
  }
  // The tabs that were already open still show the former platform's menus.
  world.live.send({ type: 'access-rights-updated', flag: 1 });
}
