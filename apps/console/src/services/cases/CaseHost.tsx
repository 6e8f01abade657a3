import { Boundary } from '#services/errors/Boundary';
import { lazyPart } from '#services/loading/on-demand';
import { useCaseRequest } from './ask-for-case';

const CaseDialog = lazyPart(async () => (await import('./CaseDialog')).CaseDialog, 'toCase');

export function CaseHost() {
  const { request } = useCaseRequest();
  return <Boundary resetKey={request}>{request && <CaseDialog request={request} />}</Boundary>;
}
