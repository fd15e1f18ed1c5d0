import { dump } from 'js-yaml';
import { CAPTURED_AT, LogWriter, SICK, USUAL } from './logs.ts';
import { ObjectWriter } from './objects.ts';
import { Random } from './random.ts';

export interface Recipe {
  seed: number;
  logBytes: number;
  /** 1 gives 300 pods, 5,000 events and 2 hosted clusters. */
  scale: number;
  /** Most lines are errors or signature hits, and one pod in twenty crashes. */
  sick: boolean;
  /** Texts that some signature looks for in logs. */
  literals: readonly string[];
}

export type File = [path: string, content: string | Buffer];

const AT_SCALE_ONE = { namespaces: 10, hostedClusters: 2, nodes: 6 };
const PER_NAMESPACE = { pods: 30, events: 500, configMaps: 40 };
// As in real dumps, a few logs hold most of the bytes.
const LOG_WEIGHTS = [0.1, 0.1, 0.1, 0.1, 0.2, 0.2, 0.4, 0.8, 2, 6];

const times = <Value>(count: number, make: (index: number) => Value): Value[] =>
  Array.from({ length: count }, (_, index) => make(index));
const yamlOf = (value: object): string =>
  `---\n${dump(value, { noArrayIndent: true, noRefs: true, sortKeys: true, quotingType: '"' })}`;
const listOf = (items: object[]): string => yamlOf({ apiVersion: 'v1', items, kind: 'List' });

/** The files of a must-gather of a management cluster, made one at a time. */
export function* generateDump({ seed, logBytes, scale, sick, literals }: Recipe): Generator<File> {
  const random = new Random(seed);
  const objects = new ObjectWriter(random);
  const logs = new LogWriter(random, sick ? SICK : USUAL, literals);
  const nodes = times(AT_SCALE_ONE.nodes * scale, (index) => `worker-${index}`);
  const hosted = times(AT_SCALE_ONE.hostedClusters * scale, (index) => `guest-${index}`);
  const namespaces = times(AT_SCALE_ONE.namespaces * scale, (index) =>
    hosted[index] ? `clusters-${hosted[index]}` : `platform-${index}`,
  );
  const bytesPerLog = logBytes / namespaces.length / PER_NAMESPACE.pods;

  for (const node of nodes) yield [`cluster-scoped-resources/core/nodes/${node}.yaml`, yamlOf(objects.node(node))];
  for (const name of hosted) {
    const folder = 'namespaces/clusters/hypershift.openshift.io';
    yield [`${folder}/hostedclusters/${name}.yaml`, yamlOf(objects.hostedCluster(name))];
    yield [`${folder}/nodepools/${name}.yaml`, yamlOf(objects.nodePool(name))];
  }
  for (const namespace of namespaces) {
    const folder = `namespaces/${namespace}`;
    const pods = times(PER_NAMESPACE.pods, (index) => {
      const name = `service-${index}-${random.suffix(10)}-${random.suffix(5)}`;
      const isReady = !random.chance(sick ? 0.05 : 0.005);
      const deployment = objects.deployment(namespace, `service-${index}`, isReady);
      return { name, deployment, value: objects.pod(namespace, name, random.pick(nodes), isReady) };
    });
    const events = times(PER_NAMESPACE.events, () => objects.event(namespace, random.pick(pods).name));
    const configMaps = times(PER_NAMESPACE.configMaps, (index) => objects.configMap(namespace, index));
    yield [`${folder}/apps/deployments.yaml`, listOf(pods.map(({ deployment }) => deployment))];
    yield [`${folder}/core/configmaps.yaml`, listOf(configMaps)];
    yield [`${folder}/core/events.yaml`, listOf(events)];
    yield [`${folder}/core/pods.yaml`, listOf(pods.map(({ value }) => value))];
    for (const [index, { name, value }] of pods.entries()) {
      const spokenOf = times(4, () => `${namespace}/${random.pick(pods).name}`);
      const bytes = bytesPerLog * LOG_WEIGHTS[index % LOG_WEIGHTS.length]!;
      yield [`${folder}/pods/${name}/${name}.yaml`, yamlOf(value)];
      yield [`${folder}/pods/${name}/app/app/logs/current.log`, logs.log(bytes, spokenOf)];
    }
  }
  yield ['timestamp', `${new Date(CAPTURED_AT).toISOString()}\n`];
}

/** A log as someone would paste it. */
export function generatePaste(seed: number, bytes: number, literals: readonly string[]): string {
  return new LogWriter(new Random(seed), USUAL, literals).log(bytes, ['shop/cart-0']);
}
