import { converted, fieldMap, firstOf, own } from '../field';
import type { Source } from '../source';
import { COMMON_FIELDS, joinedLines } from './common-fields';

const MODERN = ['Microsoft-Windows-PowerShell/Operational', 'PowerShellCore/Operational'];
const CLASSIC = ['Windows PowerShell'];

const DETAIL =
  /^(?:Host(?:Name|Version|Id|Application)|EngineVersion|(?:New|Previous)EngineState|ProviderName|NewProviderState|RunspaceId|PipelineId|Command(?:Name|Type|Path|Line)|ScriptName|UserId)$/;

/** The classic log keeps its details as lines of `Name=value` in unnamed data. */
const CLASSIC_FIELDS = fieldMap((name) => {
  if (!DETAIL.test(name)) return COMMON_FIELDS(name);
  const line = new RegExp(`^[ \\t]*${name}=(.*)`, 'm');
  return firstOf(
    own(name),
    converted(own('Data'), (data) => line.exec(joinedLines(data))?.[1]),
  );
});

function source(channels: string[], category?: string, eventId?: string): Source {
  const isClassic = channels === CLASSIC;
  const service = isClassic ? 'powershell-classic' : 'powershell';
  return {
    logSource: { product: 'windows', service, category },
    label: [channels[0], eventId].join(' ').trim(),
    channels,
    eventIds: eventId ? [eventId] : undefined,
    fields: isClassic ? CLASSIC_FIELDS : COMMON_FIELDS,
  };
}

export const POWERSHELL_SOURCES: Source[] = [
  source(MODERN),
  source(MODERN, 'ps_module', '4103'),
  source(MODERN, 'ps_script', '4104'),
  source(CLASSIC),
  source(CLASSIC, 'ps_classic_start', '400'),
  source(CLASSIC, 'ps_classic_provider_start', '600'),
  source(CLASSIC, 'ps_classic_script', '800'),
];
