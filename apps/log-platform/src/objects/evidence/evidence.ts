import type { Schemas } from '@parapet/api-contract';
import { findFile } from '../files/files';
import { findHost } from '../hosts/host';
import { networkSubject } from '../network/network';
import { findUser, opened, type Opened } from '../open-object';
import { findProcess } from '../processes/processes';
import type { Logs, Ref, Subject } from '../subject';
import { hostFindings, userFindings } from './hosts-and-users';
import { networkFindings } from './network';
import type { Findings } from './parts';
import { fileFindings, processFindings } from './processes-and-files';

export async function evidenceOf(logs: Logs, { kind, id }: Pick<Ref, 'kind' | 'id'>) {
  async function gather<Found extends Subject>(
    subject: Found | undefined,
    findingsOf: (logs: Logs, object: Opened<Found>) => Promise<Findings>,
  ): Promise<Schemas['ObjectEvidence'] | undefined> {
    const object = await opened(logs, subject);
    if (!object) return undefined;
    const findings = await findingsOf(logs, object);
    const caveat = object.isTextOnly ? 'textOnly' : findings.caveat;
    return { object: object.ref, ...object.seen, ...findings, caveat };
  }

  switch (kind) {
    case 'host':
      return gather(findHost(logs, id), hostFindings);
    case 'user':
      return gather(await findUser(logs, id), userFindings);
    case 'process':
      return gather(await findProcess(logs, id), processFindings);
    case 'file':
      return gather(await findFile(logs, id), fileFindings);
    case 'ip':
    case 'domain':
    case 'url':
      return gather(networkSubject({ kind, id }), networkFindings);
    default:
      return undefined;
  }
}
