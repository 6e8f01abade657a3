import type { Mapper, Mapping } from '../../mapping/mapper';

/** A value from the `Name = value` lines in which PowerShell describes its host. */
const contextValue = (context: string, name: RegExp) => name.exec(context)?.[1]?.trim();

const HOST_APPLICATION = /^[ \t]*Host ?Application ?=(.*)$/m;
const USER = /^[ \t]*User(?:Id)? ?=(.*)$/m;
const SCRIPT = /^[ \t]*Script ?Name ?=(.*)$/m;

function context(map: Mapper, text: string) {
  map.commandLine(contextValue(text, HOST_APPLICATION));
  map.account('acting', contextValue(text, USER));
  map.file(contextValue(text, SCRIPT));
}

/** Microsoft-Windows-PowerShell/Operational, and the same of PowerShell 7. */
export const powershell: Mapping = (map, eventId) => {
  map.process('acting', undefined, 'Execution_ProcessID');
  map.copy('user.id', 'Security_UserID');
  if (eventId === 4104) {
    map.kind('process', 'script-block');
    map.file(map.get('Path'));
    map.urlIn(map.get('ScriptBlockText'));
  } else if (eventId === 4103 || eventId === 4100) {
    map.kind('process', 'command', eventId === 4100 ? 'failure' : undefined);
    map.urlIn(map.get('Payload'));
    context(map, map.get('ContextInfo') ?? '');
  }
};

const CLASSIC_ACTIONS: Record<number, string> = {
  400: 'engine-start',
  403: 'engine-stop',
  600: 'provider-start',
  800: 'command',
};

/** The Windows PowerShell log, whose data has no names. */
export const classicPowershell: Mapping = (map, eventId) => {
  const action = CLASSIC_ACTIONS[eventId];
  if (action) map.kind('process', action);
  context(map, [map.fields.Data ?? []].flat().join('\n'));
};
