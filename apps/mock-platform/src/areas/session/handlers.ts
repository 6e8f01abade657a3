import { languageOf } from '@parapet/platform-server/language';
import { versionOf } from '@parapet/platform-server/versions';
import { accountIdOf, guid } from '../../data/account-ids';
import type { HandlerGroup } from '../types';
import { menuOf, previewsOf } from './menu';

export const sessionHandlers = {
  getAuth({ query, world, person, tenant }) {
    const { scenario } = world;
    const account = { ...world.account, ...person.account, ...tenant.settings };
    const { userType, view, isFoundation, isMigrated, showMSPTermsPopup, validASRM } = account;
    const { asksForCompanion: companion, asksForCredits: creditAlert } = account;
    return {
      user_name: account.userName,
      user_id: guid(`user ${account.userName}`),
      account_id: accountIdOf(account.userName),
      role: account.role,
      roleId: guid(`role ${account.role}`),
      companyName: account.companyName,
      companyGUID: account.companyId,
      partnerId: account.partner?.id,
      logo: account.partner?.logo,
      accountProfile: { email: account.email, displayName: account.displayName },
      companyProfile: { showUpgradeToFoundationBanner: account.showUpgradeToFoundationBanner },
      consoleSettings: {
        timeZone: account.timeZone,
        timeZoneVersion: versionOf(account.timeZone),
        language: account.language ?? languageOf(query.lang),
        opensOnLogs: account.opensOnLogs,
        advancedFunction: account.advancedFunction,
      },
      aidialog: account.aidialog,
      caseLogApp: account.caseLogApp,
      helpKitApp: account.helpKitApp,
      advancedInfo: { userType, view, isFoundation, isMigrated, showMSPTermsPopup, validASRM },
      serverTime: world.clock.now(),
      region: account.region,
      rights: account.rights,
      featureFlags: account.featureFlags,
      brand: account.brand,
      allowedOrigins: account.allowedOrigins,
      extensions: account.extensions,
      offers: account.offers,
      prompts: { ...account.prompts, companion, creditAlert },
      customers: account.customers,
      links: account.links,
      modules: scenario.modules,
    };
  },

  getMenu({ tenant }) {
    const preRelease = [...previewsOf(tenant).values()].map(({ record }) => record);
    const preReleaseIds = preRelease.flatMap(({ optIn, menuId }) => (optIn ? (menuId ?? []) : []));
    return { data: menuOf(tenant), preRelease, previewFramework: { preReleaseIds } };
  },

  getSession: ({ world, session }) => ({
    isFoundation: world.account.isFoundation,
    timeoutLeft: world.sessions.timeLeft(session),
  }),

  reportActivity({ body, world, session }) {
    if (body.isActive) session.activeAt = world.clock.now();
  },
} satisfies HandlerGroup;
