import type { Schemas } from '@parapet/api-contract';
import { requireVersion, versionOf } from '@parapet/platform-server/versions';
import { describeChanges } from '@parapet/platform-server/changes';
import { severityOf } from '../../data/entries';
import { defineTenantState, type Tenant } from '../../world/tenant';
import type { HandlerGroup } from '../types';
import { assetsOf, companyHistory, scoreAt } from './company-risk';

const KINDS: Schemas['AssessedKind'][] = ['host', 'user', 'cloud'];
const CREDITS_EACH = { host: 2, user: 1, cloud: 3 };

const riskSettingsOf = defineTenantState(({ settings }) => ({
  sources: KINDS,
  creditsAllocated: settings.validASRM === 1 && !settings.asksForCredits,
}));

const assessed = (tenant: Tenant) => assetsOf(tenant.catalog, riskSettingsOf(tenant).sources);

/** What the risk assessment costs, while credits are allocated to it. */
export function riskCredits(tenant: Tenant) {
  const assets = riskSettingsOf(tenant).creditsAllocated ? assessed(tenant) : [];
  const credits = assets.reduce((sum, { kind }) => sum + CREDITS_EACH[kind], 0);
  return { name: 'Cyber risk assessment', assetCount: assets.length, credits };
}

export const dashboardHandlers = {
  getRiskOverview({ tenant }) {
    const assets = assessed(tenant);
    const bands = { high: 0, medium: 0, low: 0 };
    for (const { facts } of assets) bands[severityOf(facts.score)]++;
    return { history: companyHistory(tenant.catalog, assets), bands };
  },

  listRiskyAssets({ query: { band, at, offset = 0, limit = 50 }, tenant, world }) {
    // To the end of that second, since the history's times are rounded down.
    const ago = at === undefined ? 0 : world.epochMs - (at + 1) * 1000;
    const ranked = assessed(tenant)
      .map((asset) => ({ asset, riskScore: scoreAt(tenant.catalog, asset, ago) }))
      .filter(({ riskScore }) => !band || severityOf(riskScore) === band)
      .sort((a, b) => b.riskScore - a.riskScore);
    const items = ranked
      .slice(offset, offset + limit)
      .map(({ asset: { kind, id, name, detail }, riskScore }) => ({
        kind,
        id,
        name,
        detail,
        riskScore,
      }));
    return { items, total: ranked.length };
  },

  getRiskSettings({ tenant }) {
    const { sources, creditsAllocated } = riskSettingsOf(tenant);
    return {
      version: versionOf(riskSettingsOf(tenant)),
      creditsAllocated,
      sources: KINDS.map((kind) => ({
        kind,
        enabled: sources.includes(kind),
        assets: assetsOf(tenant.catalog, [kind]).length,
        creditsEach: CREDITS_EACH[kind],
      })),
    };
  },

  saveRiskSettings({ body, tenant }) {
    const { sources, creditsAllocated } = body;
    const settings = riskSettingsOf(tenant);
    requireVersion(body.version, settings, 'The risk configuration');
    if (sources) {
      const detail = describeChanges({ Sources: [settings.sources, sources] });
      settings.sources = KINDS.filter((kind) => sources.includes(kind));
      tenant.audit({ action: 'Changed the risk data sources', detail });
    }
    if (creditsAllocated === undefined) return;
    settings.creditsAllocated = creditsAllocated;
    tenant.settings.validASRM = creditsAllocated ? 1 : 0;
    if (creditsAllocated) tenant.settings.asksForCredits = false;
    const action = creditsAllocated ? 'Allocated credits' : 'Released credits';
    tenant.audit({ action, target: 'Cyber risk exposure' });
  },
} satisfies HandlerGroup;
