import { html } from '@parapet/platform-server/pages/html';
import { badRequest, notFound } from '@parapet/platform-server/errors';
import { hiddenBanners } from '../world/banners';
import { languageOf } from '@parapet/platform-server/language';
import { menuOf, previewsOf } from '../world/menu';
import { isTimeZone } from '@parapet/platform-server/time-zone';
import type { World } from '../world/world';
import { accountIdOf } from './session';
import type { HandlerGroup } from './types';

function findPreview(world: World, key: string) {
  const preview = previewsOf(world).get(key);
  if (!preview) throw notFound('pre-release feature', key);
  return preview;
}

function translatedPreview(world: World, key: string, tag?: string) {
  const preview = findPreview(world, key);
  const { html = preview.html, ...texts } = preview.translations?.[languageOf(tag)] ?? {};
  return { html, record: { ...preview.record, ...texts } };
}

export const settingsHandlers = {
  saveLanguage(call) {
    call.world.account.language = call.body.lang;
    call.world.audit(call, { action: 'Changed the language', detail: call.body.lang });
  },

  getLandingPage: ({ world }) => ({ id: world.account.landingPage }),

  saveLandingPage(call) {
    const { id } = call.body;
    const entry = menuOf(call.world)
      .flatMap((item) => item.children ?? item)
      .find((page) => page.id === id);
    if (id !== undefined && !entry) throw notFound('menu entry', id);
    call.world.account.landingPage = id;
    call.world.audit(call, { action: 'Changed the landing page', detail: entry?.title });
  },

  saveTimeZone(call) {
    const { timeZone } = call.body;
    if (!isTimeZone(timeZone)) throw badRequest('body.timeZone is not an IANA time zone (format).');
    call.world.account.timeZone = timeZone;
    call.world.audit(call, { action: 'Changed the time zone', detail: timeZone });
  },

  getPreRelease: ({ path, query, world }) => translatedPreview(world, path.key, query.lang).record,

  getPreReleaseHtml({ path, query, world }) {
    const preview = translatedPreview(world, path.key, query.lang);
    return { html: preview.html ?? html`<p>${preview.record.description}</p>`.text };
  },

  setPreReleaseOptIn(call) {
    const { record } = findPreview(call.world, call.path.key);
    record.optIn = call.body.optIn;
    const action = `Opted ${record.optIn ? 'in to' : 'out of'} a pre-release feature`;
    call.world.audit(call, { action, target: record.feature ?? record.preReleaseKey });
  },

  enableAdvancedFunction(call) {
    call.world.account.advancedFunction = true;
    call.world.audit(call, { action: 'Turned on generative AI functions' });
  },

  acceptTerms(call) {
    const { version } = call.body;
    const offered = call.world.scenario.account.showMSPTermsPopup;
    if (version !== offered) {
      const terms = offered ? `version ${offered} is on offer` : 'no terms are on offer';
      throw badRequest(`body.version is ${version}, but ${terms} (const).`);
    }
    call.world.account.showMSPTermsPopup = 0;
    call.world.audit(call, { action: 'Accepted the provider terms', detail: `Version ${version}` });
  },

  hideUpgradeBanner({ body, world }) {
    if (body.prefix !== accountIdOf(world.account.userName)) throw notFound('account', body.prefix);
    hiddenBanners(world).upgrade = true;
    world.account.showUpgradeToFoundationBanner = false;
  },

  getUpgradeUrl: ({ query }) => ({
    upgradeUrl: `/ui/bc/iam/upgrade?${new URLSearchParams({ ...query }).toString()}`,
  }),
} satisfies HandlerGroup;
