import copy from 'copy-to-clipboard';
import { Check, Copy } from 'lucide-react';
import { useEffect, useState } from 'react';
import { IconButton } from './IconButton';
import { VisuallyHidden } from '../content/VisuallyHidden';

const CONFIRMATION_MS = 2000;

export interface CopyLabels {
  label: string;
  copiedLabel: string;
}

export function CopyButton({ text, label, copiedLabel }: CopyLabels & { text: string }) {
  const [copied, setCopied] = useState(false);
  useEffect(() => {
    if (!copied) return;
    const timer = setTimeout(() => setCopied(false), CONFIRMATION_MS);
    return () => clearTimeout(timer);
  }, [copied]);

  return (
    <>
      <IconButton
        icon={copied ? Check : Copy}
        size="small"
        label={label}
        title={copied ? copiedLabel : label}
        style={copied ? { color: 'var(--low)' } : undefined}
        onClick={async () => setCopied(await copy(text))}
      />
      <VisuallyHidden aria-live="polite">{copied && copiedLabel}</VisuallyHidden>
    </>
  );
}
