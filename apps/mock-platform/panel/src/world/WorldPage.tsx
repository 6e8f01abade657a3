import { Button, buttonClass } from '@parapet/ui/controls/Button';
import { Grid } from '@parapet/ui/layout/Grid';
import { Mono } from '@parapet/ui/content/Mono';
import { Page } from '@parapet/ui/layout/Page';
import { PageHeader } from '@parapet/ui/layout/PageHeader';
import { useMutation, useQuery } from '@tanstack/react-query';
import { Play, RotateCcw, Trash2 } from 'lucide-react';
import { useState } from 'react';
import type { JournalEntry, WorldInfo } from '../../../src/control/types';
import styles from '../App.module.css';
import { CONSOLE_TAB, control, DEFAULT_WORLD, signInUrl } from '../control';
import { SCENARIOS_LINK } from '../location';
import { toast } from '../toasts';
import { Warnings } from '../Warnings';
import { CallPanel } from './CallPanel';
import { ClockCard } from './ClockCard';
import { JournalCard } from './JournalCard';
import { journalQuery } from './journal';
import { LiveCard } from './LiveCard';
import { RuleDialog } from './RuleDialog';
import { RulesCard } from './RulesCard';

export function WorldPage({ world }: { world: WorldInfo }) {
  const { id, scenario, seed, strict, warnings } = world;
  const [chosen, setCall] = useState<JournalEntry>();
  // A call that was in flight when it was chosen gains its answer.
  const { data: journal } = useQuery({ ...journalQuery(id), enabled: false });
  const call = (chosen?.pending && journal?.items.find(({ seq }) => seq === chosen.seq)) || chosen;
  const [newRule, setNewRule] = useState<{ operation?: string }>();
  const reset = useMutation({
    mutationFn: () => control('POST', `worlds/${id}/reset`),
    onSuccess() {
      setCall(undefined);
      toast('success', 'The world is back at its start.');
    },
  });
  const remove = useMutation({
    mutationFn: async () => {
      await control('DELETE', `worlds/${id}`);
      location.assign(SCENARIOS_LINK);
    },
  });

  return (
    <>
      <main className={styles.main}>
        <Page>
          <PageHeader
            title={scenario}
            subtitle={
              <>
                World <Mono>{id}</Mono> · seed {seed}
                {strict && ' · strict'}
              </>
            }
            actions={
              <>
                {id !== DEFAULT_WORLD && (
                  <Button icon={Trash2} busy={remove.isPending} onClick={() => remove.mutate()}>
                    Delete
                  </Button>
                )}
                <Button icon={RotateCcw} busy={reset.isPending} onClick={() => reset.mutate()}>
                  Reset
                </Button>
                <a className={buttonClass('primary')} href={signInUrl(id)} target={CONSOLE_TAB}>
                  <Play size={15} aria-hidden />
                  Open console
                </a>
              </>
            }
          />
          <Warnings title="Parts of this scenario do nothing" warnings={warnings} />
          <Grid min={320}>
            <ClockCard world={world} />
            <LiveCard world={world} />
          </Grid>
          <RulesCard worldId={id} onAdd={() => setNewRule({})} />
          <JournalCard worldId={id} selected={call} onSelect={setCall} />
        </Page>
      </main>
      {call && (
        <CallPanel
          call={call}
          onAddRule={() => setNewRule({ operation: call.operationId })}
          onClose={() => setCall(undefined)}
        />
      )}
      {newRule && <RuleDialog worldId={id} {...newRule} onClose={() => setNewRule(undefined)} />}
    </>
  );
}
