import { CodeBlock } from '@parapet/ui/content/CodeBlock';
import { CopyButton } from '@parapet/ui/controls/CopyButton';
import { useTranslation } from 'react-i18next';
import { useExcerpt } from './useExcerpt';

const SHOWN = 20_000;

interface LongTextProps {
  text: string;
  label: string;
  copyLabel: string;
}

export function LongText({ text, label, copyLabel }: LongTextProps) {
  const { t } = useTranslation();
  const { shown, toggle } = useExcerpt(text, SHOWN);
  return (
    <>
      <CodeBlock
        label={label}
        maxHeight={480}
        actions={<CopyButton text={text} label={copyLabel} copiedLabel={t('copied')} />}
      >
        {shown}
      </CodeBlock>
      {toggle && <div>{toggle}</div>}
    </>
  );
}
