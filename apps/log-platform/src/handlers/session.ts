import { basename } from 'node:path';
import { languageOf } from '@parapet/platform-server/language';
import { versionOf } from '@parapet/platform-server/versions';
import { menuOf } from '../identity/menu';
import { EXTENSIONS, OFFERS } from '../identity/offer';
import { DEFAULT_TIME_ZONE, languageSetting, timeZoneSetting } from '../identity/preferences';
import { ROLE_NAMES } from '../identity/role-names';
import { RIGHTS_OF } from '../identity/roles';
import type { HandlerGroup } from './types';

/**
 * The contract requires these of every platform, but they describe a company. `offers` rules one
 * out, so the console shows none of them; these values switch on no rule of a region or edition.
 */
const NO_COMPANY = {
  companyGUID: 'local',
  region: 'US',
  advancedInfo: { userType: 'root', view: 'ents', isFoundation: true },
} as const;

const WITH_VIRUSTOTAL = { externalIntelligence: true, intelligenceService: 'VirusTotal' };

const timeUntil = (deadline: number) => Math.max(0, deadline - Date.now());

export const sessionHandlers = {
  async getAuth({ query, workspace: { db, folder }, platform, user, role, intelligence }) {
    const account = platform.people.accounts.find(user.id);
    const [timeZone = DEFAULT_TIME_ZONE, language = languageOf(query.lang)] = await Promise.all([
      timeZoneSetting.read(db),
      languageSetting(user).read(db),
    ]);
    return {
      ...NO_COMPANY,
      user_name: user.name,
      user_id: user.id,
      account_id: user.id,
      ...(account && {
        role: ROLE_NAMES[role],
        roleId: role,
        accountProfile: { email: account.email, displayName: account.name },
        advancedInfo: {
          ...NO_COMPANY.advancedInfo,
          userType: account.passwordHash ? 'root' : 'saml',
        },
      }),
      companyName: basename(folder),
      consoleSettings: {
        timeZone,
        timeZoneVersion: versionOf(timeZone),
        language,
        opensOnLogs: true,
      },
      serverTime: Date.now(),
      rights: RIGHTS_OF[role],
      featureFlags: {},
      extensions: [...EXTENSIONS],
      offers: { ...OFFERS, ...(intelligence && WITH_VIRUSTOTAL) },
    };
  },

  getMenu: ({ role }) => ({ data: menuOf(role) }),

  getSession({ session, limits: { idleMs, sessionMs } }) {
    const { isFoundation } = NO_COMPANY.advancedInfo;
    if (!session || !(idleMs ?? sessionMs)) return { isFoundation };
    const timeoutLeft = {
      idleTimeoutLeft: session.idleUntil && timeUntil(session.idleUntil),
      sessionTimeoutLeft: sessionMs && timeUntil(session.expiresAt),
    };
    return { isFoundation, timeoutLeft };
  },

  async reportActivity({ body, platform, session, limits }) {
    if (session && body.isActive) await platform.people.sessions.noteActivity(session, limits);
  },
} satisfies HandlerGroup;
