import { refuse } from '@parapet/platform-server/causes';
import { notFound } from '@parapet/platform-server/errors';
import { isTimeZone } from '@parapet/platform-server/time-zone';
import { requireVersion } from '@parapet/platform-server/versions';
import { describeChanges } from '@parapet/platform-server/changes';
import { accountIdOf } from '../../data/account-ids';
import { hiddenBanners } from '../notifications/banners';
import { menuOf } from '../session/menu';
import type { HandlerGroup } from '../types';

export const settingsHandlers = {
  saveLanguage({ body, person, tenant }) {
    const detail = describeChanges({ Language: [person.account.language, body.lang] });
    person.account.language = body.lang;
    tenant.audit({ action: 'Changed the language', detail });
  },

  getLandingPage: ({ person }) => ({ id: person.account.landingPage }),

  saveLandingPage({ body, person, tenant }) {
    const { id } = body;
    const pages = menuOf(tenant).flatMap((item) => item.children ?? item);
    const [before, after] = [person.account.landingPage, id].map((wanted) =>
      pages.find((page) => page.id === wanted),
    );
    if (id !== undefined && !after) throw notFound('menu entry', id);
    const detail = describeChanges({ Page: [before?.title, after?.title] });
    person.account.landingPage = id;
    tenant.audit({ action: 'Changed the landing page', detail });
  },

  saveTimeZone({ body, tenant }) {
    const { timeZone } = body;
    if (!isTimeZone(timeZone))
      throw refuse('body.timeZone is not an IANA time zone (format).', {
        reason: 'invalid',
        field: 'timeZone',
      });
    requireVersion(body.version, tenant.settings.timeZone, 'The time zone');
    const detail = describeChanges({ 'Time zone': [tenant.settings.timeZone, timeZone] });
    tenant.settings.timeZone = timeZone;
    tenant.audit({ action: 'Changed the time zone', detail });
  },

  enableAdvancedFunction({ tenant }) {
    tenant.settings.advancedFunction = true;
    tenant.audit({ action: 'Turned on generative AI functions' });
  },

  acceptTerms({ body, world, person, tenant }) {
    const { version } = body;
    const offered = world.scenario.account.showMSPTermsPopup;
    if (version !== offered) {
      const terms = offered ? `version ${offered} is on offer` : 'no terms are on offer';
      throw refuse(`body.version is ${version}, but ${terms} (const).`, { reason: 'outdated' });
    }
    person.account.showMSPTermsPopup = 0;
    tenant.audit({ action: 'Accepted the provider terms', detail: `Version ${version}` });
  },

  hideUpgradeBanner({ body, person }) {
    if (body.prefix !== accountIdOf(person.account.userName))
      throw notFound('account', body.prefix);
    hiddenBanners(person).upgrade = true;
    person.account.showUpgradeToFoundationBanner = false;
  },

  getUpgradeUrl: ({ query }) => ({
    upgradeUrl: `/ui/bc/iam/upgrade?${new URLSearchParams({ ...query }).toString()}`,
  }),
} satisfies HandlerGroup;
