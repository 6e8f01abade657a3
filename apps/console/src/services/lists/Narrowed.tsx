import { Button } from '@parapet/ui/controls/Button';
import { Notice } from '@parapet/ui/states/Notice';
import { useTranslation } from 'react-i18next';
import { useUrlState } from './useUrlState';

/** Says that the link to a list narrowed it to something, and offers the whole list. */
export function Narrowed({ to, params }: { to: string | undefined; params: string[] }) {
  const { t } = useTranslation('lists');
  const { update } = useUrlState();
  if (!to) return null;
  const showAll = () => update(Object.fromEntries(params.map((name) => [name, undefined])));
  return (
    <Notice
      tone="info"
      actions={
        <Button size="small" onClick={showAll}>
          {t('narrowed.all')}
        </Button>
      }
    >
      {t('narrowed.to', { name: to })}
    </Notice>
  );
}
