import { Button } from '@parapet/ui/controls/Button';
import { Notice } from '@parapet/ui/states/Notice';
import { useTranslation } from 'react-i18next';
import type { EditNews } from './edit';

interface EditNoticeProps {
  news: EditNews;
  nameOf?: (value: string) => string;
  /** For a form without a Discard button of its own. */
  onDiscard?: () => void;
}

/** Says that a draft is back, or that a colleague saved first and what became of both changes. */
export function EditNotice({ news, nameOf = String, onDiscard }: EditNoticeProps) {
  const { t } = useTranslation();
  const discard = onDiscard && (
    <Button variant="link" onClick={onDiscard}>
      {t('form.discard')}
    </Button>
  );
  if (news.kind === 'restored' || news.kind === 'restoredSent') {
    return (
      <Notice>
        <p>{t(`form.${news.kind}`)}</p>
        {discard}
      </Notice>
    );
  }
  const overruled = news.kind === 'merged' ? news.overruled : [];
  return (
    <Notice tone="warning" title={t('form.changedFirst')}>
      <p>{t(`form.${news.kind}`)}</p>
      {overruled.map((value, index) => (
        <p key={index}>{t('form.overruled', { value: nameOf(String(value)) })}</p>
      ))}
      {discard}
    </Notice>
  );
}
