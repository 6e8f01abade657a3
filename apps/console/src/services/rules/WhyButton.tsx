import { Boundary } from '#services/errors/Boundary';
import type { Schemas } from '@parapet/api-contract';
import { Button } from '@parapet/ui/controls/Button';
import { ListChecks } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { WhyDialog } from './parts';

/** Opens which of a rule's conditions held for an event. */
export function WhyButton({
  children,
  ...question
}: Schemas['RuleQuestion'] & { children: ReactNode }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button
        size="small"
        variant="ghost"
        icon={ListChecks}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        {children}
      </Button>
      {isOpen && (
        <Boundary>
          <WhyDialog question={question} onClose={() => setOpen(false)} />
        </Boundary>
      )}
    </>
  );
}
