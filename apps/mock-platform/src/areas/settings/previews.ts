import { notFound } from '@parapet/platform-server/errors';
import { languageOf } from '@parapet/platform-server/language';
import { html } from '@parapet/platform-server/pages/html';
import type { World } from '../../world/world';
import { previewsOf } from '../session/menu';
import type { HandlerGroup } from '../types';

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

export const previewHandlers = {
  getPreRelease: ({ path, query, world }) => translatedPreview(world, path.key, query.lang).record,

  getPreReleaseHtml({ path, query, world }) {
    const preview = translatedPreview(world, path.key, query.lang);
    return { html: preview.html ?? html`<p>${preview.record.description}</p>`.text };
  },

  setPreReleaseOptIn({ path, body, world, tenant }) {
    const { record } = findPreview(world, path.key);
    record.optIn = body.optIn;
    const action = `Opted ${record.optIn ? 'in to' : 'out of'} a pre-release feature`;
    tenant.audit({ action, target: record.feature ?? record.preReleaseKey });
  },
} satisfies HandlerGroup;
