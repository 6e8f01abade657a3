import { Badge } from '@parapet/ui/content/Badge';
import { Button } from '@parapet/ui/controls/Button';
import { Card } from '@parapet/ui/layout/Card';
import { Inline } from '@parapet/ui/layout/Inline';
import { Muted } from '@parapet/ui/content/Muted';
import { Stack } from '@parapet/ui/layout/Stack';
import { useMutation } from '@tanstack/react-query';
import type { WorldInfo } from '../../../src/control/types';
import { control } from '../control';
import { fullDate, timeOfDay } from '../text';
import styles from './world.module.css';

const STEP_SECONDS = {
  '10 s': 10,
  '1 min': 60,
  '5 min': 300,
  '30 min': 1800,
  '1 h': 3600,
  '1 day': 86_400,
};

export function ClockCard({ world }: { world: WorldInfo }) {
  const advance = useMutation({
    mutationFn: (advanceMs: number) => control('POST', `worlds/${world.id}/clock`, { advanceMs }),
  });
  const state = world.frozen ? <Badge>Standing still</Badge> : <Badge tone="info">Running</Badge>;
  return (
    <Card title="Clock" actions={state}>
      <Stack>
        <Inline align="baseline">
          <time className={styles.figure} dateTime={new Date(world.now).toISOString()}>
            {timeOfDay(world.now)}
          </time>
          <Muted>UTC, {fullDate(world.now)}</Muted>
        </Inline>
        <Inline gap={6} role="group" aria-label="Move the clock">
          {Object.entries(STEP_SECONDS).map(([label, seconds]) => (
            <Button key={label} size="small" onClick={() => advance.mutate(seconds * 1000)}>
              +{label}
            </Button>
          ))}
        </Inline>
      </Stack>
    </Card>
  );
}
