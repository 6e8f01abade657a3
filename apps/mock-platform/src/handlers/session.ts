import { createHash } from 'node:crypto';
import { languageOf } from '@parapet/platform-server/language';
import { menuOf, previewsOf } from '../world/menu';
import { AnswerCache } from '../server/answer-cache';
import { defineWorldState } from '../world/state';
import type { HandlerGroup } from './types';

const guid = (of: string) =>
  createHash('md5')
    .update(of)
    .digest('hex')
    .replace(/(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');

export const accountIdOf = (userName: string) => guid(`account ${userName}`);

// Rights change only with the scenario, which resets the world.
const menus = defineWorldState(() => new AnswerCache());

export const sessionHandlers = {
  getAuth({ query, world }) {
    const { account, scenario } = world;
    const { userType, view, isFoundation, isMigrated, showMSPTermsPopup, validASRM } = account;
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
      prompts: account.prompts,
      customers: account.customers,
      links: account.links,
      modules: scenario.modules,
    };
  },

  getMenu({ world }) {
    const preRelease = [...previewsOf(world).values()].map(({ record }) => record);
    // Opt-ins and the companion switch are all that change a world's menu.
    const switches = [world.account.aidialog, ...preRelease.map(({ optIn }) => optIn)];
    return menus(world).get(switches.join(), () => {
      const preReleaseIds = preRelease.flatMap(({ optIn, menuId }) =>
        optIn ? (menuId ?? []) : [],
      );
      const previews = structuredClone(preRelease);
      return { data: menuOf(world), preRelease: previews, previewFramework: { preReleaseIds } };
    });
  },

  getSession: ({ world, session }) => ({
    isFoundation: world.account.isFoundation,
    timeoutLeft: world.sessions.timeLeft(session),
  }),

  reportActivity({ body, world, session }) {
    if (body.isActive) session.activeAt = world.clock.now();
  },
} satisfies HandlerGroup;
