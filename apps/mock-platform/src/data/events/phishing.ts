import { createRandom, times } from '../random';
import type { Seed } from '../seed';
import { MINUTE, SECOND } from '../time';
import { SOFTWARE } from '../vocabulary/software';
import { draft, named, passing } from './draft';
import { scriptBlocks } from './powershell';
import { connected, fileWritten, libraryLoaded, streamWritten, valueSet } from './sysmon';

const BEACONS = 48;
const RUN_KEY =
  'HKU\\S-1-5-21-1004-2210-3391-1412\\Software\\Microsoft\\Windows\\CurrentVersion\\Run\\SyncHost';
// It only prints, in case anyone runs it.
const SECOND_STAGE = [
  '$server = "https://cdn-sync.example"\n$folder = "$env:APPDATA\\SyncHost"\nWrite-Output "Fetching $ser',
  'ver/update/synchost.dll"\nWrite-Output "Saving $folder\\synchost.dll"\nWrite-Output "Adding Sync',
  'Host to the Run key"\nWrite-Output "Reporting to 203.0.113.48 every 60 seconds"',
];

/** What the logs hold of the phishing incident besides the records that its alerts cite. */
export function phishingEvents(seed: Seed) {
  const [shell, theft] = [
    named(seed, 'process', 'powershell.exe'),
    named(seed, 'process', 'diag64.exe'),
  ];
  const [macro, loader] = [
    named(seed, 'file', 'invoice-8841.docm'),
    named(seed, 'file', 'synchost.dll'),
  ];
  const [address, address6] = [named(seed, 'ip', '203.0.113.48'), named(seed, 'ip', '2001:db8::7')];
  const server = named(seed, 'domain', 'cdn-sync.example');
  const controller = named(seed, 'host', 'srv-dc01');
  const { host, user } = shell.facts;
  const outlook = passing(host, { name: 'OUTLOOK.EXE', detail: SOFTWARE['OUTLOOK.EXE'][0] }, 620);
  const call = (ago: number, to = address) =>
    draft(
      ago,
      connected(shell, to.id, 443, server.id),
      `powershell.exe connected to ${to.id} port 443.`,
      ...[shell, user, to, server],
    );
  const blocks = scriptBlocks(shell, createRandom('second stage').guid(), SECOND_STAGE);
  return [
    draft(
      172 * MINUTE + 9 * SECOND,
      streamWritten(outlook, macro),
      'Outlook saved invoice-8841.docm.',
      macro,
      user,
    ),
    call(170 * MINUTE - 200),
    ...blocks.map((record, at) =>
      draft(
        170 * MINUTE - 2 * SECOND - at,
        record,
        `PowerShell ran a script, part ${at + 1} of ${blocks.length}.`,
        shell,
        user,
      ),
    ),
    draft(
      169 * MINUTE - SECOND,
      valueSet(shell, RUN_KEY, `rundll32.exe ${loader.detail}\\${loader.name},Start`),
      'powershell.exe added SyncHost to the Run key.',
      shell,
      user,
    ),
    draft(
      169 * MINUTE - 2 * SECOND,
      libraryLoaded(shell, loader),
      'powershell.exe loaded synchost.dll.',
      shell,
      user,
      loader,
    ),
    ...times(BEACONS, (at) => call((120 + at) * MINUTE)),
    call(38 * MINUTE, address6),
    draft(
      35 * MINUTE,
      fileWritten(shell, theft.facts.file),
      'powershell.exe wrote diag64.exe.',
      shell,
      user,
      theft.facts.file,
    ),
    draft(
      15 * MINUTE + SECOND,
      connected(theft, controller.facts.address, 445, controller.name),
      'diag64.exe connected to srv-dc01 port 445.',
      theft,
      user,
      named(seed, 'ip', controller.facts.address),
    ),
  ];
}
