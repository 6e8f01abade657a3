import { CodeBlock } from '@parapet/ui/content/CodeBlock';
import { CopyButton } from '@parapet/ui/controls/CopyButton';
import { useTranslation } from 'react-i18next';

export function Copyable({ text, name, label }: { text: string; name: string; label: string }) {
  const { t } = useTranslation();
  return (
    <CodeBlock
      label={name}
      actions={<CopyButton text={text} label={label} copiedLabel={t('copied')} />}
    >
      {text}
    </CodeBlock>
  );
}
