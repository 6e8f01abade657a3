import { JsonView } from '@parapet/ui/content/JsonView';
import { Section } from '@parapet/ui/layout/Section';
import { useTranslation } from 'react-i18next';

export function RawJson({ value }: { value: unknown }) {
  const { t } = useTranslation('drawer');
  return (
    <Section>
      <JsonView label={t('rawJson')} value={value} maxHeight="max(160px, 100dvh - 272px)" />
    </Section>
  );
}
