// The READY, STATUS and RESTARTS that an API server gives a pod.
import { sumBy } from 'es-toolkit';
import { at, listAt, numberAt, textAt, timeAt, type Json } from '../../dump/json.ts';
import { latest } from '../../dump/time.ts';
import { conditionOf } from '../../signature/functions.ts';
import { ageOf } from './age.ts';

const holds = (pod: Json, type: string): boolean => conditionOf(pod, type).status === 'True';
const isServing = (status: Json): boolean => at(status, 'ready') === true && Boolean(at(status, 'state', 'running'));

function sidecarsOf(pod: Json): string[] {
  return listAt(pod, 'spec', 'initContainers')
    .filter((container) => textAt(container, 'restartPolicy') === 'Always')
    .map((container) => textAt(container, 'name'));
}

function whyStopped(status: Json): string {
  const ended = at(status, 'state', 'terminated');
  if (!ended) return textAt(status, 'state', 'waiting', 'reason');
  const signal = numberAt(ended, 'signal');
  return textAt(ended, 'reason') || (signal ? `Signal:${signal}` : `ExitCode:${numberAt(ended, 'exitCode') ?? 0}`);
}

/** How far the pod has come: the init container that holds it up, and the containers that count from there on. */
function progressOf(pod: Json): { blocker?: string; main: Json[]; sidecars: Json[]; counted: Json[] } {
  const names = sidecarsOf(pod);
  const isSidecar = (status: Json): boolean => names.includes(textAt(status, 'name'));
  const inits = listAt(pod, 'status', 'initContainerStatuses');
  const isPast = (status: Json): boolean =>
    numberAt(status, 'state', 'terminated', 'exitCode') === 0 || (isSidecar(status) && at(status, 'started') === true);
  const index = inits.findIndex((status) => !isPast(status));
  const reached = index < 0 ? inits : inits.slice(0, index + 1);
  const sidecars = reached.filter(isSidecar);
  const reason = whyStopped(inits[index] ?? null).replace('PodInitializing', '');
  const blocker =
    index < 0 ? undefined : `Init:${reason || `${index}/${listAt(pod, 'spec', 'initContainers').length}`}`;
  if (blocker && !holds(pod, 'Initialized')) return { blocker, main: [], sidecars, counted: reached };
  const main = listAt(pod, 'status', 'containerStatuses');
  return { blocker, main, sidecars, counted: [...sidecars, ...main] };
}

export function podReady(pod: Json): string {
  const { main, sidecars } = progressOf(pod);
  const total = listAt(pod, 'spec', 'containers').length + sidecarsOf(pod).length;
  return `${[...main, ...sidecars].filter(isServing).length}/${total}`;
}

export function podStatus(pod: Json): string {
  const [phase, reason] = [textAt(pod, 'status', 'phase'), textAt(pod, 'status', 'reason')];
  if (at(pod, 'metadata', 'deletionTimestamp')) {
    if (reason === 'NodeLost') return 'Unknown';
    if (phase !== 'Succeeded' && phase !== 'Failed') return 'Terminating';
  }
  const { blocker, main } = progressOf(pod);
  const gate = conditionOf(pod, 'PodScheduled').reason === 'SchedulingGated' ? 'SchedulingGated' : '';
  const status = main.map(whyStopped).find(Boolean) ?? blocker ?? (gate || reason || phase);
  if (status !== 'Completed') return status;
  const isRunning = main.some(isServing);
  if (isRunning && holds(pod, 'Ready')) return 'Running';
  const failed = main.find((one) => numberAt(one, 'state', 'terminated', 'exitCode'));
  return failed ? whyStopped(failed) : isRunning ? 'NotReady' : status;
}

export function podRestarts(pod: Json, now: number | undefined): string {
  const { counted } = progressOf(pod);
  const restarts = sumBy(counted, (status) => numberAt(status, 'restartCount') ?? 0);
  const age = ageOf(latest(counted.map((status) => timeAt(status, 'lastState', 'terminated', 'finishedAt'))), now);
  return restarts > 0 && age ? `${restarts} (${age} ago)` : String(restarts);
}

export function readinessGates(pod: Json): string {
  const gates = listAt(pod, 'spec', 'readinessGates');
  const open = gates.filter((gate) => holds(pod, textAt(gate, 'conditionType')));
  return gates.length > 0 ? `${open.length}/${gates.length}` : '';
}
