// Works out which container wrote a log, where its path leaves that open.
import weakMemoize from '@emotion/weak-memoize';
import type { LogSource } from '../collect/collected.ts';
import { groupBy, type NonEmpty } from '../../collections.ts';
import { GENERATED_SUFFIX, workloadOf } from '../generated-names.ts';
import { listAt, textAt } from '../json.ts';
import type { DumpObject, Log, Site, Writer } from '../model.ts';

const POD_AND_CONTAINER = new RegExp(String.raw`^(.+${GENERATED_SUFFIX}|.+?-\d+)-(.+)$`);

export function isReady({ value }: DumpObject): boolean {
  const conditions = listAt(value, 'status', 'conditions');
  return conditions.some((one) => textAt(one, 'type') === 'Ready' && textAt(one, 'status') === 'True');
}

export function writerOf(found: LogSource, site: Site): Pick<Log, 'writer' | 'previous'> {
  const { writer, podAndContainer, previous, unknownLayout, path } = found;
  if (podAndContainer) return { writer: { ...writer, ...splitName(podAndContainer, writer, site) }, previous };
  if (!unknownLayout || Object.keys(writer).length > 0) return { writer, previous };
  const name = path.slice(path.lastIndexOf('/') + 1);
  return { writer: namedByFile(name, site), previous: /[._-]prev(?:ious)?\b/.test(name) };
}

function hasContainer(pod: DumpObject | undefined, name: string): boolean {
  return ['containers', 'initContainers'].some((list) =>
    listAt(pod?.value, 'spec', list).some((container) => textAt(container, 'name') === name),
  );
}

// Both names can hold dashes. The Pods settle it; without them, a generated suffix shows where the pod's name ends.
function splitName(name: string, { namespace = '' }: Writer, site: Site): Writer {
  for (let dash = name.lastIndexOf('-'); dash > 0; dash = name.lastIndexOf('-', dash - 1)) {
    const [pod, container] = [name.slice(0, dash), name.slice(dash + 1)];
    if (hasContainer(site.objects.find({ kind: 'Pod', namespace, name: pod }), container)) return { pod, container };
  }
  return guessNames(name);
}

export function guessNames(name: string): Writer {
  const [, pod = name, container] = POD_AND_CONTAINER.exec(name) ?? [];
  return { pod, container };
}

const podsByWorkload = weakMemoize(({ objects }: Site) =>
  groupBy(objects.ofKind('Pod'), ({ name }) => workloadOf(name)),
);

// People save `oc logs` under the name of the pod or its workload, with the container's after a dot.
function namedByFile(file: string, site: Site): Writer {
  const [stem = '', second = ''] = file.replace(/[._-]prev(?:ious)?\b/, '').split('.');
  const exact = site.objects.named('Pod', stem);
  const pods = exact.length > 0 ? exact : (podsByWorkload(site).get(stem) ?? []);
  if (new Set(pods.map(({ namespace }) => namespace)).size !== 1) return {};
  const pod = pods.find((one) => !isReady(one)) ?? (pods as NonEmpty<DumpObject>)[0];
  return { namespace: pod.namespace, pod: pod.name, ...(hasContainer(pod, second) && { container: second }) };
}
