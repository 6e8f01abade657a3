import type { RequestBody, Schemas } from '@parapet/api-contract';
import { refuse } from '@parapet/platform-server/causes';
import { badRequest } from '@parapet/platform-server/errors';
import { describeObject } from '../../data/details/describe';
import { hexSample, techniquesOf } from '../../data/details/file';
import { sandboxReport, wasAnalysed } from '../../data/details/sandbox';
import { isSeeded } from '../../data/details/view';
import type { Entry } from '../../data/entries';
import { keepLatest } from '../../data/keep-latest';
import { SECOND } from '../../data/time';
import type { Catalog } from '../../world/catalog/catalog';
import { defineTenantState } from '../../world/tenant';
import type { HandlerGroup } from '../types';
import { siteVerdict } from './site-verdict';
import { decodeUrlId } from '@parapet/platform-server/intelligence/indicator';

const ANALYSIS_MS = 8 * SECOND;
const SUBMISSIONS_KEPT = 1000;
const HEX_LINES = { preview: 32, sample: 256 };
const NOT_FOUND = { status: 'notFound' } as const;
const PROCESSING = { status: 'processing' } as const;

/** When each submitted URL's analysis is done. */
const submissions = defineTenantState(() => new Map<string, number>());

const toHref = (url: string) => URL.parse(url)?.href ?? url;

/** A domain is asked for as a URL: bare, or as the address of its front page. */
const findSite = (catalog: Catalog, url: string) =>
  catalog.find('url', url) ?? catalog.find('domain', url.replace(/^https?:\/\/([^/]+)\/?$/, '$1'));

const earlierResult = (catalog: Catalog, entry?: Entry) =>
  entry && wasAnalysed(entry) ? sandboxReport(entry, catalog.view.millis(entry.ago)) : NOT_FOUND;

function findArtifact(catalog: Catalog, query: RequestBody<'getArtifactAnalysis'>) {
  const required = (field: keyof typeof query) => {
    if (query[field] === undefined)
      throw badRequest(`${field} is required when queryType is ${query.queryType}.`);
    return String(query[field]);
  };
  if (query.queryType === 'sha1') return catalog.find('file', required('sha1'));
  if (query.queryType === 'process')
    return catalog.find(
      'process',
      `${required('xdrDeviceId')}:${required('pid')}:${required('eventTime')}`,
    );
  const id = required('artifactUniqueId');
  return catalog.find('file', id) ?? catalog.find('process', id);
}

export const sandboxHandlers = {
  getSandboxResult({ body, tenant, world }): Schemas['SandboxResult'] {
    const { catalog } = tenant;
    if (body.objectType === 'file')
      return earlierResult(catalog, catalog.find('file', body.searchId));
    const url = decodeUrlId(body.searchId, 'searchId');
    const site = findSite(catalog, url);
    const doneAt = submissions(tenant).get(toHref(url));
    if (doneAt === undefined) return earlierResult(catalog, site);
    return world.clock.now() < doneAt
      ? PROCESSING
      : sandboxReport(site, doneAt, siteVerdict(catalog, url));
  },

  submitToSandbox({ body, tenant, world }) {
    const url = toHref(body.url);
    if (!/^https?:\/\//.test(url) || !URL.parse(url))
      throw refuse('url must be an http or https URL.', { reason: 'notUrl', field: 'url' });
    const submitted = submissions(tenant);
    const now = world.clock.now();
    if (now >= (submitted.get(url) ?? 0)) {
      keepLatest(submitted, url, now + ANALYSIS_MS, SUBMISSIONS_KEPT);
      tenant.audit({ action: 'Submitted to the sandbox', target: url });
    }
    return PROCESSING;
  },

  getArtifactAnalysis({ body, tenant: { catalog } }): Schemas['ArtifactAnalysis'] {
    const artifact = findArtifact(catalog, body);
    if (artifact?.kind === 'process')
      return { status: 'done', processes: [describeObject(artifact, catalog.view)] };
    if (!artifact || !describeObject(artifact, catalog.view).isShowFileTab) return NOT_FOUND;
    const tagging = techniquesOf(isSeeded(artifact) ? artifact.facts.observed : undefined);
    return { status: 'done', hex: hexSample(artifact, HEX_LINES.preview), tagging };
  },

  getHexSample: ({ path, tenant }) =>
    hexSample(tenant.catalog.get('file', path.sha1), HEX_LINES.sample),
} satisfies HandlerGroup;
