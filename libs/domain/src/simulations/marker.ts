/** What puts a run's marker into a computer's logs. Nothing but a marker gets into a command. */
export function markerCommands(marker = '') {
  if (!/^parapet-simulation-[0-9a-f]{16}$/.test(marker)) return undefined;
  return { windows: `cmd.exe /c echo ${marker}`, linux: `logger -t parapet ${marker}` };
}
