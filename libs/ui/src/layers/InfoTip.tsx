import { Info } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../controls/IconButton';
import { Tooltip } from './Tooltip';

export function InfoTip({ label, children }: { label: string; children: ReactNode }) {
  return (
    <Tooltip content={children}>
      <IconButton icon={Info} size="small" label={label} title={undefined} />
    </Tooltip>
  );
}
