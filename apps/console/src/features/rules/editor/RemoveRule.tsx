import { links } from '#routes/links';
import { client } from '#services/api/client';
import { invalidate } from '#services/api/query-client';
import type { RetryHeaders } from '#services/api/retry-keys';
import { RemoveButton } from '#services/lists/RemoveButton';
import { useNavigate } from '#services/navigation/navigate';
import { useRuleRights } from '#services/rules/useRuleRights';
import type { Schemas } from '@parapet/api-contract';
import { useTranslation } from 'react-i18next';

const RULE = '/ui/ext/v1/rules/{id}';

/** Removes a rule of one's own, or one's version of a rule from a file. */
export function RemoveRule({ details: { summary, version } }: { details: Schemas['RuleDetails'] }) {
  const { t } = useTranslation('rules', { keyPrefix: 'remove' });
  const navigate = useNavigate();
  const { id, title, source } = summary;
  if (!useRuleRights().mayEdit || (source !== 'own' && source !== 'edited')) return null;

  async function remove(headers: RetryHeaders) {
    await client.DELETE(RULE, { params: { path: { id }, query: { version } }, headers });
    await (source === 'own' ? navigate(links.rules(), { replace: true }) : invalidate(RULE));
  }
  const name = source === 'own' ? title : t('version', { title });
  return <RemoveButton name={name} consequence={t(source)} remove={remove} />;
}
