import { CodeBlock } from '@parapet/ui/content/CodeBlock';
import { CopyButton } from '@parapet/ui/controls/CopyButton';
import { useTranslation } from 'react-i18next';
import { useExcerpt } from './useExcerpt';

const SHOWN = 20_000;

export function RawRecord({ text }: { text: string }) {
  const { t } = useTranslation(['events', 'common']);
  const { shown, toggle } = useExcerpt(text, SHOWN);
  return (
    <>
      <CodeBlock
        label={t('record.raw')}
        maxHeight={480}
        actions={
          <CopyButton text={text} label={t('record.copyRaw')} copiedLabel={t('common:copied')} />
        }
      >
        {shown}
      </CodeBlock>
      {toggle && <div>{toggle}</div>}
    </>
  );
}
