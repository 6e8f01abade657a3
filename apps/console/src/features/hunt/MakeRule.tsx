import { links } from '#routes/links';
import { Link } from '#services/navigation/navigate';
import { useRuleRights } from '#services/rules/useRuleRights';
import { buttonClass } from '@parapet/ui/controls/Button';
import { ShieldPlus } from 'lucide-react';
import { useTranslation } from 'react-i18next';

/** For a query that has run. Without one, the rule would match every event. */
export function MakeRule({ q }: { q: string }) {
  const { t } = useTranslation('hunt');
  if (!useRuleRights().mayEdit || !q.trim()) return null;
  return (
    <Link className={buttonClass('secondary')} to={links.newRule({ q })}>
      <ShieldPlus size={14} aria-hidden />
      {t('makeRule')}
    </Link>
  );
}
