import { useStartLookup } from '#services/lookup/lookup-intake';
import { LOOKUP_LIMITS } from '@parapet/domain/indicators/indicator';
import { Button } from '@parapet/ui/controls/Button';
import { Card } from '@parapet/ui/layout/Card';
import { Field } from '@parapet/ui/controls/Field';
import { Inline } from '@parapet/ui/layout/Inline';
import { Muted } from '@parapet/ui/content/Muted';
import { Stack } from '@parapet/ui/layout/Stack';
import { TextArea } from '@parapet/ui/controls/TextArea';
import { FileUp } from 'lucide-react';
import { useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { MOST_EDITED } from './useLookUp';

interface LookupFormProps {
  text: string;
  onChange: (text: string) => void;
}

export function LookupForm({ text, onChange }: LookupFormProps) {
  const { t } = useTranslation('search', { keyPrefix: 'lookup.form' });
  const picker = useRef<HTMLInputElement>(null);
  const start = useStartLookup();

  return (
    <Card>
      <Stack gap={12}>
        <Field label={t('label')} hint={t('hint', { limit: LOOKUP_LIMITS.indicators })}>
          <TextArea
            mono
            rows={14}
            spellCheck={false}
            value={text}
            onChange={({ target }) => onChange(target.value)}
            onPaste={(event) => {
              const pasted = event.clipboardData.getData('text/plain');
              if (pasted.length <= MOST_EDITED) return;
              event.preventDefault();
              start([text, pasted].filter(Boolean).join('\n'));
            }}
          />
        </Field>
        <Inline wrap>
          <Button variant="primary" disabled={!text.trim()} onClick={() => start(text)}>
            {t('submit')}
          </Button>
          <Button icon={FileUp} onClick={() => picker.current?.click()}>
            {t('file')}
          </Button>
          <Muted>{t('drop')}</Muted>
          <input
            ref={picker}
            type="file"
            multiple
            hidden
            onChange={({ target }) => target.files?.length && start([...target.files])}
          />
        </Inline>
      </Stack>
    </Card>
  );
}
