import type { Seed } from '../seed';
import { MINUTE, SECOND } from '../time';
import { draft, EXPLORER, named, passing } from './draft';
import { sharedFileRead, signedIn } from './security';
import { connected, nameResolved, processStarted, streamWritten } from './sysmon';

/** A data sensor raised the insider's alert, so it cites none of these. */
export function insiderEvents(seed: Seed) {
  const user = named(seed, 'user', 'r.novak');
  const [laptop, server] = [named(seed, 'host', 'hr-lt-0233'), named(seed, 'host', 'srv-files01')];
  const sync = named(seed, 'process', 'rclone.exe');
  const [storage, address] = [
    named(seed, 'domain', 'dropvault.example'),
    named(seed, 'ip', '203.0.113.90'),
  ];
  const explorer = passing(laptop, EXPLORER, 612);
  const copies = named(seed, 'group', 'Files uploaded by r.novak').facts.files.flatMap((file) => {
    const copy = file.facts.movements?.find(({ source }) => source?.host === server);
    if (!copy?.source) return [];
    const original = copy.source.file;
    return [
      draft(
        copy.ago + SECOND,
        sharedFileRead(user, laptop, server, original),
        `r.novak read ${original.name} on the HR share.`,
        user,
        original,
      ),
      draft(
        copy.ago,
        streamWritten(explorer, file),
        `explorer.exe saved ${file.name}.`,
        user,
        file,
      ),
    ];
  });
  return [
    draft(98 * MINUTE, signedIn(user, laptop), 'r.novak signed in to hr-lt-0233.', user),
    draft(96 * MINUTE, signedIn(user, server, laptop), 'r.novak signed in to srv-files01.', user),
    ...copies,
    draft(
      sync.facts.startedAgo,
      processStarted(sync),
      'rclone.exe started.',
      sync,
      user,
      sync.facts.file,
    ),
    draft(
      49 * MINUTE + SECOND,
      nameResolved(sync, storage),
      'rclone.exe looked up dropvault.example.',
      sync,
      user,
      storage,
    ),
    draft(
      49 * MINUTE,
      connected(sync, address.id, 443, storage.id),
      `rclone.exe connected to ${address.id} port 443.`,
      sync,
      user,
      address,
      storage,
    ),
  ];
}
