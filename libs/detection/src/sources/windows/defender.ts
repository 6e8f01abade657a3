import { converted } from '../field';
import type { Source } from '../source';
import { COMMON_FIELDS, commonFieldsWith, joinedLines, worded } from './common-fields';

const CHANNEL = 'Microsoft-Windows-Windows Defender/Operational';

/** Older versions log the code and leave the words to Event Viewer. */
const DETECTION_SOURCES = new Map([['%%818', 'Real-Time Protection']]);

/** Defender lists what it found as `file:_C:\a.exe; process:_pid:4`. */
const files = converted(COMMON_FIELDS('Path'), (value) =>
  joinedLines(value)
    .split(/; ?(?=\w{1,30}:_)/)
    .map((resource) => resource.replace(/^\w+:_/, '')),
);

export const DEFENDER_SOURCES: Source[] = [
  {
    logSource: { product: 'windows', service: 'windefend' },
    label: CHANNEL,
    channels: [CHANNEL],
    fields: commonFieldsWith({
      SourceName: worded(COMMON_FIELDS('SourceName'), (code) => DETECTION_SOURCES.get(code)),
    }),
  },
  {
    logSource: { product: 'windows', service: 'windefend', category: 'antivirus' },
    label: `${CHANNEL} 1116`,
    channels: [CHANNEL],
    // Something was found, or acted on.
    eventIds: ['1006', '1007', '1008', '1015', '1116', '1117', '1118', '1119'],
    fields: commonFieldsWith({
      Signature: COMMON_FIELDS('ThreatName'),
      Filename: files,
      FileName: files,
    }),
  },
];
