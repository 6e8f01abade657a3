import { basename } from 'node:path';
import { languageOf } from '@parapet/platform-server/language';
import { versionOf } from '@parapet/platform-server/versions';
import { MENU } from '../identity/menu';
import { EXTENSIONS, OFFERS, RIGHTS } from '../identity/offer';
import { DEFAULT_TIME_ZONE, languageSetting, timeZoneSetting } from '../identity/preferences';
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

export const sessionHandlers = {
  async getAuth({ query, workspace: { db, folder }, user }) {
    const [timeZone = DEFAULT_TIME_ZONE, language = languageOf(query.lang)] = await Promise.all([
      timeZoneSetting.read(db),
      languageSetting(user).read(db),
    ]);
    return {
      ...NO_COMPANY,
      user_name: user.name,
      user_id: user.id,
      account_id: user.id,
      companyName: basename(folder),
      consoleSettings: {
        timeZone,
        timeZoneVersion: versionOf(timeZone),
        language,
        opensOnLogs: true,
      },
      serverTime: Date.now(),
      rights: RIGHTS,
      featureFlags: {},
      extensions: [...EXTENSIONS],
      offers: OFFERS,
    };
  },

  getMenu: () => ({ data: MENU }),

  getSession: () => ({ isFoundation: NO_COMPANY.advancedInfo.isFoundation }),

  // There is no idle limit to restart.
  reportActivity: () => undefined,
} satisfies HandlerGroup;
