import { useTranslation } from 'react-i18next';
import { RulesFrame } from '../RulesFrame';

export function RulesPage() {
  const { t } = useTranslation('rules');
  return <RulesFrame tab="rules" subtitle={t('subtitle')} />;
}
