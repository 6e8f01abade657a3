import { notFound } from '@parapet/platform-server/errors';
import { languageOf } from '@parapet/platform-server/language';
import { html } from '@parapet/platform-server/pages/html';
import type { Tenant } from '../../world/tenant';
import { previewsOf } from '../session/menu';
import type { HandlerGroup } from '../types';

function findPreview(tenant: Tenant, key: string) {
  const preview = previewsOf(tenant).get(key);
  if (!preview) throw notFound('pre-release feature', key);
  return preview;
}

function translatedPreview(tenant: Tenant, key: string, tag?: string) {
  const preview = findPreview(tenant, key);
  const { html = preview.html, ...texts } = preview.translations?.[languageOf(tag)] ?? {};
  return { html, record: { ...preview.record, ...texts } };
}

export const previewHandlers = {
  getPreRelease: ({ path, query, tenant }) =>
    translatedPreview(tenant, path.key, query.lang).record,

  getPreReleaseHtml({ path, query, tenant }) {
    const preview = translatedPreview(tenant, path.key, query.lang);
    return { html: preview.html ?? html`<p>${preview.record.description}</p>`.text };
  },

  setPreReleaseOptIn({ path, body, tenant }) {
    const { record } = findPreview(tenant, path.key);
    record.optIn = body.optIn;
    const action = `Opted ${record.optIn ? 'in to' : 'out of'} a pre-release feature`;
    tenant.audit({ action, target: record.feature ?? record.preReleaseKey });
  },
} satisfies HandlerGroup;
