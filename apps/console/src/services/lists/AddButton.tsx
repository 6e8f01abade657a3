import { Button } from '@parapet/ui/controls/Button';
import { Plus } from 'lucide-react';
import type { ComponentType } from 'react';
import { useUrlState } from './useUrlState';

export interface NewRowProps {
  title: string;
  onClose: () => void;
}

interface AddButtonProps {
  label: string;
  /** The query parameter that holds the dialog open, so that a link can open it too. */
  param?: string;
  /** Draws a `FormDialog`. */
  form: ComponentType<NewRowProps>;
}

/** A list's main action: a dialog with the form for a new row. */
export function AddButton({ label, param = 'add', form: NewRow }: AddButtonProps) {
  const { params, update } = useUrlState();
  const set = (value?: string) => update({ [param]: value }, { replace: true });
  return (
    <>
      <Button variant="primary" icon={Plus} onClick={() => set('1')}>
        {label}
      </Button>
      {params.get(param) === '1' && <NewRow title={label} onClose={() => set()} />}
    </>
  );
}
