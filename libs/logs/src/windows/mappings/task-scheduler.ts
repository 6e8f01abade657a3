import type { Mapping } from '../../mapping/mapper';

const ACTIONS: Record<number, string> = {
  100: 'task-start',
  101: 'task-failure',
  102: 'task-end',
  106: 'task-creation',
  129: 'task-process',
  140: 'task-change',
  141: 'task-deletion',
  142: 'task-disabling',
  200: 'task-action-start',
  201: 'task-action-end',
  203: 'task-failure',
};

export const taskScheduler: Mapping = (map, eventId) => {
  const action = ACTIONS[eventId];
  const runs = eventId === 129 || eventId === 200 || eventId === 201;
  if (action)
    map.kind(
      runs ? 'process' : 'configuration',
      action,
      action === 'task-failure' ? 'failure' : undefined,
    );
  map.copy('task.name', 'TaskName');
  map.user('acting', map.get('UserContext') ? 'UserContext' : 'UserName');
  if (eventId === 129) map.process('acting', 'Path', 'ProcessID');
  // An action may be a COM handler, which has a description here instead.
  else if (runs && /\.\w{3}$/.test(map.get('ActionName') ?? ''))
    map.process('acting', 'ActionName');
};
