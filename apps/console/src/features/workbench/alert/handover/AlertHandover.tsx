import { HandoverOpener } from '#services/handover/HandoverButton';
import { lazyPart } from '#services/loading/on-demand';
import type { Schemas } from '@parapet/api-contract';

const AlertHandoverDialog = lazyPart(
  async () => (await import('./AlertHandoverDialog')).AlertHandoverDialog,
  'handover',
);

export const AlertHandover = ({ alert }: { alert: Schemas['Alert'] }) => (
  <HandoverOpener>
    {(close) => <AlertHandoverDialog alert={alert} onClose={close} />}
  </HandoverOpener>
);
