import type { Machine, Process } from '../company/machine';
import type { Program } from '../company/programs';
import { guidOf } from '../random';
import { exit, launch } from './processes';
import { sources } from './sources';

export function runScriptBlock({ machine }: Process, text: string, path = '') {
  machine.log(sources.powershell, 4104, {
    MessageNumber: '1',
    MessageTotal: '1',
    ScriptBlockText: text,
    ScriptBlockId: guidOf(`script ${machine.clock.now}`).slice(1, -1).toLowerCase(),
    Path: path,
  });
}

export interface Task {
  name: string;
  program: Program;
  args: string;
  work?: (process: Process) => void;
}

export function runTask(machine: Machine, { name: TaskName, program, args, work }: Task) {
  const InstanceId = guidOf(`task ${machine.clock.now}`);
  const UserContext = 'NT AUTHORITY\\SYSTEM';
  const action = { TaskName, ActionName: program.image, TaskInstanceId: InstanceId };
  machine.log(sources.tasks, 100, { TaskName, UserContext, InstanceId });
  const process = launch(machine.scheduler, program, args);
  const EnginePID = String(process.pid);
  machine.log(sources.tasks, 200, { ...action, EnginePID });
  work?.(process);
  machine.clock.wait(4);
  exit(process);
  machine.log(sources.tasks, 201, { ...action, ResultCode: '0', EnginePID });
  machine.log(sources.tasks, 102, { TaskName, UserContext, InstanceId });
}
