import { CAPTURED_AT } from './logs.ts';
import type { Random } from './random.ts';

const RELEASE = '4.18.16';
const EVENTS = [
  ['Normal', 'Pulled', 'Container image "IMAGE" already present on machine'],
  ['Normal', 'Created', 'Created container app'],
  ['Normal', 'Started', 'Started container app'],
  ['Normal', 'AddedInterface', 'Add eth0 [ADDRESS/23] from ovn-kubernetes'],
  ['Warning', 'Unhealthy', 'Readiness probe failed: Get "https://ADDRESS:8443/readyz": context deadline exceeded'],
] as const;

const minutesAgo = (minutes: number): string =>
  `${new Date(CAPTURED_AT - minutes * 60_000).toISOString().slice(0, 19)}Z`;
const conditions = (...types: string[]): object[] =>
  types.map((type) => ({ lastTransitionTime: minutesAgo(170), reason: 'AsExpected', status: 'True', type }));

/** The fields of a value, as the API server lists them under `managedFields`. */
function fieldsOf(value: unknown): object {
  if (Array.isArray(value)) return fieldsOf(value[0]);
  if (typeof value !== 'object' || !value) return {};
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [`f:${key}`, fieldsOf(inner)]));
}

/** Writes objects with the bulk that real ones have. */
export class ObjectWriter {
  readonly #random: Random;
  #revision = 1000;

  constructor(random: Random) {
    this.#random = random;
  }

  node(name: string): object {
    const nodeInfo = { kubeletVersion: 'v1.31.8', osImage: 'Red Hat Enterprise Linux CoreOS' };
    return this.#object('v1/Node', { name }, { status: { conditions: conditions('Ready'), nodeInfo } });
  }

  hostedCluster(name: string): object {
    const spec = { platform: { type: 'AWS' }, release: { image: `registry.example.test/release:${RELEASE}-x86_64` } };
    const version = { history: [{ state: 'Completed', version: RELEASE }] };
    const body = { spec, status: { conditions: conditions('Available'), version } };
    return this.#object('hypershift.openshift.io/v1beta1/HostedCluster', { name, namespace: 'clusters' }, body);
  }

  nodePool(name: string): object {
    const status = { conditions: conditions('Ready', 'AllMachinesReady'), replicas: 2, version: RELEASE };
    const body = { spec: { clusterName: name, replicas: 2 }, status };
    return this.#object('hypershift.openshift.io/v1beta1/NodePool', { name, namespace: 'clusters' }, body);
  }

  deployment(namespace: string, name: string, isReady: boolean): object {
    const spec = { replicas: 1, selector: { matchLabels: { app: name } }, template: { spec: this.#podSpec() } };
    const status = { availableReplicas: Number(isReady), readyReplicas: Number(isReady), replicas: 1 };
    return this.#object('apps/v1/Deployment', { name, namespace }, { spec, status });
  }

  /** `name` is that of a Deployment's pod. */
  pod(namespace: string, name: string, nodeName: string, isReady: boolean): object {
    const ownerReferences = [{ controller: true, kind: 'ReplicaSet', name: name.slice(0, name.lastIndexOf('-')) }];
    const crashing = {
      lastState: { terminated: { exitCode: 1, finishedAt: minutesAgo(1), reason: 'Error' } },
      restartCount: 30,
      state: { waiting: { message: 'back-off 5m0s restarting failed container=app', reason: 'CrashLoopBackOff' } },
    };
    const running = { restartCount: 0, state: { running: { startedAt: minutesAgo(170) } } };
    const status = {
      conditions: conditions('Initialized', 'PodScheduled', ...(isReady ? ['ContainersReady', 'Ready'] : [])),
      containerStatuses: [{ image: this.#image(), name: 'app', ready: isReady, ...(isReady ? running : crashing) }],
      phase: 'Running',
      podIP: this.#random.address(),
      qosClass: 'Burstable',
    };
    const body = { spec: { ...this.#podSpec(), nodeName }, status };
    return this.#object('v1/Pod', { name, namespace, ownerReferences }, body);
  }

  event(namespace: string, pod: string): object {
    const random = this.#random;
    const [type, reason, wording] = random.pick(EVENTS);
    const last = random.below(120);
    const body = {
      count: 1 + random.below(5),
      firstTimestamp: minutesAgo(last + random.below(50)),
      involvedObject: { apiVersion: 'v1', fieldPath: 'spec.containers{app}', kind: 'Pod', name: pod, namespace },
      lastTimestamp: minutesAgo(last),
      message: wording.replace('IMAGE', this.#image()).replace('ADDRESS', random.address()),
      reason,
      reportingComponent: 'kubelet',
      source: { component: 'kubelet' },
      type,
    };
    return this.#object('v1/Event', { name: `${pod}.${random.hex(16)}`, namespace }, body);
  }

  configMap(namespace: string, index: number): object {
    const lines = Array.from({ length: 400 }, (_, line) => `option_${line} = value ${this.#random.below(100)}`);
    return this.#object('v1/ConfigMap', { name: `settings-${index}`, namespace }, { data: { all: lines.join('\n') } });
  }

  #image(): string {
    return `registry.example.test/release@sha256:${this.#random.hex(8).repeat(8)}`;
  }

  #podSpec(): object {
    const numbers = [...Array(12).keys()];
    const container = {
      args: numbers.map((number) => `--option-${number}=${this.#random.below(1000)}`),
      env: numbers.map((number) => ({ name: `SETTING_${number}`, value: this.#random.suffix(8) })),
      image: this.#image(),
      name: 'app',
      resources: { requests: { cpu: '10m', memory: '50Mi' } },
      volumeMounts: numbers.map((number) => ({ mountPath: `/etc/app/${number}`, name: `files-${number}` })),
    };
    return { containers: [container], volumes: numbers.map((number) => ({ emptyDir: {}, name: `files-${number}` })) };
  }

  #object(type: string, identity: object, body: object): object {
    const metadata = {
      ...identity,
      creationTimestamp: minutesAgo(175),
      managedFields: [{ fieldsType: 'FieldsV1', fieldsV1: fieldsOf(body), manager: 'manager', operation: 'Update' }],
      resourceVersion: String((this.#revision += 1)),
      uid: this.#random.uid(),
    };
    const slash = type.lastIndexOf('/');
    return { apiVersion: type.slice(0, slash), kind: type.slice(slash + 1), metadata, ...body };
  }
}
