import { Boundary } from '#services/errors/Boundary';
import { lazyPart } from '#services/loading/on-demand';

// Finding indicators takes more code than all the rest of a record, and few records need it.
const FoundIndicators = lazyPart(async () => (await import('./FoundIndicators')).FoundIndicators);

export const Indicators = ({ text }: { text: string }) => (
  <Boundary>
    <FoundIndicators text={text} />
  </Boundary>
);
