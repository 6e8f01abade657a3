import { Badge } from '@parapet/ui/content/Badge';
import { Button } from '@parapet/ui/controls/Button';
import { Card } from '@parapet/ui/layout/Card';
import { Inline } from '@parapet/ui/layout/Inline';
import { Muted } from '@parapet/ui/content/Muted';
import { Stack } from '@parapet/ui/layout/Stack';
import { useMutation } from '@tanstack/react-query';
import { Ban, Plug, Send, Unplug } from 'lucide-react';
import { useState } from 'react';
import type { SocketAction, WorldInfo } from '../../../src/control/types';
import { control } from '../control';
import { PushDialog } from './PushDialog';
import styles from './world.module.css';

export function LiveCard({ world }: { world: WorldInfo }) {
  const { id, sockets, refusingSockets: refusing } = world;
  const [pushing, setPushing] = useState(false);
  const { mutate: act } = useMutation({
    mutationFn: (action: SocketAction) => control('POST', `worlds/${id}/sockets`, { action }),
  });
  const state = refusing ? <Badge tone="high">Refusing</Badge> : <Badge tone="info">Open</Badge>;
  return (
    <Card title="Live channel" actions={state}>
      <Stack>
        <Inline align="baseline">
          <span className={styles.figure}>{sockets}</span>{' '}
          <Muted>{sockets === 1 ? 'socket' : 'sockets'} connected</Muted>
        </Inline>
        <Inline gap={6}>
          <Button size="small" icon={Send} onClick={() => setPushing(true)}>
            Push a message
          </Button>
          <Button size="small" icon={Unplug} disabled={sockets === 0} onClick={() => act('drop')}>
            Drop sockets
          </Button>
          <Button
            size="small"
            icon={refusing ? Plug : Ban}
            onClick={() => act(refusing ? 'accept' : 'refuse')}
          >
            {refusing ? 'Accept sockets' : 'Refuse sockets'}
          </Button>
        </Inline>
      </Stack>
      {pushing && <PushDialog worldId={id} onClose={() => setPushing(false)} />}
    </Card>
  );
}
