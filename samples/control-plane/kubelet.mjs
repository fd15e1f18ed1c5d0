// Stands in for the kubelets: reports nodes and pods in the kubelet's words, and serves logs. Nothing runs.
import { createHash } from 'node:crypto';

const NODES = ['master-0', 'worker-0', 'worker-1'];
const NODE_CONDITIONS = [
  ['MemoryPressure', 'False', 'KubeletHasSufficientMemory', 'kubelet has sufficient memory available'],
  ['DiskPressure', 'False', 'KubeletHasNoDiskPressure', 'kubelet has no disk pressure'],
  ['PIDPressure', 'False', 'KubeletHasSufficientPID', 'kubelet has sufficient PID available'],
  ['Ready', 'True', 'KubeletReady', 'kubelet is posting ready status'],
];
// Three failed probes, ten seconds apart.
const LIFE = 30_000;

const time = (ms) => new Date(ms).toISOString().replace(/\.\d+/, '');
const digest = (text) => createHash('sha256').update(text).digest('hex');
const hostIP = (node) => `192.0.2.${10 + NODES.indexOf(node)}`;

/** A container listens on the ports it declares, so a probe of any other is refused. */
function refusedProbe({ livenessProbe, ports = [] }) {
  const probe = livenessProbe?.httpGet;
  return probe && !ports.some(({ containerPort }) => containerPort === probe.port) ? probe : undefined;
}

/** When the container has started so far. The first restart is at once; then the back-off doubles to five minutes. */
function startsOf(pod) {
  const starts = [Date.parse(pod.status.startTime ?? time(Date.now()))];
  for (let delay = 0; refusedProbe(pod.spec.containers[0]); delay = Math.min(delay * 2 || 10_000, 300_000)) {
    const next = starts.at(-1) + LIFE + delay;
    if (next > Date.now()) break;
    starts.push(next);
  }
  return starts;
}

export async function registerNodes(api) {
  for (const [index, name] of NODES.entries()) {
    const role = name.startsWith('master') ? 'control-plane' : 'worker';
    const labels = {
      'kubernetes.io/hostname': name,
      'kubernetes.io/os': 'linux',
      'topology.kubernetes.io/zone': `zone-${'abc'[index]}`,
      [`node-role.kubernetes.io/${role}`]: '',
    };
    const taints = role === 'worker' ? [] : [{ key: `node-role.kubernetes.io/${role}`, effect: 'NoSchedule' }];
    await api('POST', '/api/v1/nodes', { metadata: { name, labels }, spec: { taints } });
    await api('POST', '/apis/coordination.k8s.io/v1/namespaces/kube-node-lease/leases', { metadata: { name } });
  }
}

export async function reportNodes(api, { port, version }) {
  for (const { metadata } of (await api('GET', '/api/v1/nodes')).items) {
    const { name, creationTimestamp: lastTransitionTime } = metadata;
    const status = {
      addresses: [
        { type: 'InternalIP', address: hostIP(name) },
        { type: 'Hostname', address: name },
        // The only address that the API server is allowed to call.
        { type: 'InternalDNS', address: 'localhost' },
      ],
      daemonEndpoints: { kubeletEndpoint: { Port: port } },
      capacity: { cpu: '4', memory: '16Gi', pods: '110' },
      allocatable: { cpu: '3500m', memory: '15Gi', pods: '110' },
      nodeInfo: { kubeletVersion: version, operatingSystem: 'linux', architecture: 'amd64' },
      conditions: NODE_CONDITIONS.map(([type, status, reason, message]) => {
        return { type, status, reason, message, lastTransitionTime, lastHeartbeatTime: time(Date.now()) };
      }),
    };
    await api('PATCH', `/api/v1/nodes/${name}/status`, { status });
    await api('PATCH', `/apis/coordination.k8s.io/v1/namespaces/kube-node-lease/leases/${name}`, {
      spec: {
        holderIdentity: name,
        leaseDurationSeconds: 40,
        renewTime: new Date().toISOString().replace('Z', '000Z'),
      },
    });
  }
}

async function record(api, pod, type, reason, message, count, last) {
  const { name, namespace, uid } = pod.metadata;
  const fieldPath = `spec.containers{${pod.spec.containers[0].name}}`;
  const metadata = { name: `${name}.${digest(reason).slice(0, 16)}` };
  const events = `/api/v1/namespaces/${namespace}/events`;
  const event = {
    ...{ metadata, type, reason, message, count, lastTimestamp: time(last) },
    involvedObject: { apiVersion: 'v1', kind: 'Pod', name, namespace, uid, fieldPath },
    source: { component: 'kubelet', host: pod.spec.nodeName },
  };
  const { code } = await api('PATCH', `${events}/${metadata.name}`, event);
  if (code === 404) await api('POST', events, { ...event, firstTimestamp: time(last) });
}

let addresses = 1;

export async function reportPods(api) {
  for (const pod of (await api('GET', '/api/v1/pods')).items.filter(({ spec }) => spec.nodeName)) {
    const { name, namespace, uid, deletionTimestamp } = pod.metadata;
    const path = `/api/v1/namespaces/${namespace}/pods/${name}`;
    const [container] = pod.spec.containers;
    const probe = refusedProbe(container);
    if (deletionTimestamp) await api('DELETE', `${path}?gracePeriodSeconds=0`);
    if (deletionTimestamp || (pod.status.startTime && !probe)) continue;

    const starts = startsOf(pod);
    const last = starts.at(-1);
    const ready = !probe || Date.now() < last + LIFE;
    const ended = ready ? starts.slice(0, -1) : starts;
    const podIP = pod.status.podIP ?? `10.128.0.${++addresses}`;
    const where = `${name}_${namespace}(${uid})`;
    const seconds = Math.min(10 * 2 ** (starts.length - 2), 300);
    const backOff = seconds < 60 ? `${seconds}s` : `${Math.floor(seconds / 60)}m${seconds % 60}s`;
    const message = `back-off ${backOff} restarting failed container=${container.name} pod=${where}`;
    const lastRun = ended.at(-1);
    const run = lastRun && { startedAt: time(lastRun), finishedAt: time(lastRun + LIFE) };
    const readiness = ready
      ? { status: 'True', lastTransitionTime: time(last) }
      : {
          status: 'False',
          lastTransitionTime: time(last + LIFE),
          reason: 'ContainersNotReady',
          message: `containers with unready status: [${container.name}]`,
        };
    const status = {
      ...{ phase: 'Running', podIP, hostIP: hostIP(pod.spec.nodeName), startTime: time(starts[0]) },
      conditions: [
        { type: 'PodReadyToStartContainers', status: 'True', lastTransitionTime: time(starts[0]) },
        { type: 'Initialized', status: 'True', lastTransitionTime: time(starts[0]) },
        { type: 'Ready', ...readiness },
        { type: 'ContainersReady', ...readiness },
        pod.status.conditions.find(({ type }) => type === 'PodScheduled'),
      ],
      containerStatuses: [
        {
          ...{ name: container.name, image: container.image, ready, started: ready, restartCount: starts.length - 1 },
          imageID: `${container.image.split(':')[0]}@sha256:${digest(container.image)}`,
          containerID: `cri-o://${digest(uid + last)}`,
          state: ready ? { running: { startedAt: time(last) } } : { waiting: { reason: 'CrashLoopBackOff', message } },
          lastState: run
            ? {
                terminated: {
                  ...run,
                  exitCode: 0,
                  reason: 'Completed',
                  containerID: `cri-o://${digest(uid + lastRun)}`,
                },
              }
            : {},
        },
      ],
    };
    await api('PATCH', `${path}/status`, { status });

    const say = (...event) => record(api, pod, ...event);
    await say(
      'Normal',
      'Pulled',
      `Container image "${container.image}" already present on machine`,
      starts.length,
      last,
    );
    await say('Normal', 'Created', `Created container: ${container.name}`, starts.length, last);
    await say('Normal', 'Started', `Started container ${container.name}`, starts.length, last);
    if (!lastRun) continue;
    const target = `${podIP}:${probe.port}`;
    const refusal = `Get "http://${target}${probe.path}": dial tcp ${target}: connect: connection refused`;
    await say('Warning', 'Unhealthy', `Liveness probe failed: ${refusal}`, 3 * ended.length, lastRun + LIFE);
    await say(
      'Normal',
      'Killing',
      `Container ${container.name} failed liveness probe, will be restarted`,
      ended.length,
      lastRun + LIFE,
    );
    if (!ready)
      await say(
        'Warning',
        'BackOff',
        `Back-off restarting failed container ${container.name} in pod ${where}`,
        ended.length,
        Date.now(),
      );
  }
}

/** A container's log. `failure` is what it logs, in place of its work, from `failure.since` on. */
export function logOf(pod, { previous, timestamps, tailLines = Infinity }, failure) {
  const [container] = pod.spec.containers;
  const starts = startsOf(pod);
  const start = starts.at(previous && Date.now() < starts.at(-1) + LIFE ? -2 : -1);
  const end = refusedProbe(container) ? start + LIFE : Infinity;
  const lines = [[start, 'info', 'listening on :8080']];
  for (let at = start + 5000; at < Math.min(end, Date.now()); at += 60_000) {
    lines.push(at > failure?.since ? [at, 'error', failure.text] : [at, 'info', 'cache refreshed']);
  }
  if (end < Date.now()) lines.push([end, 'info', 'received SIGTERM, shutting down']);
  const prefix = (at) => (timestamps ? `${new Date(at).toISOString().replace('Z', '000000Z')} ` : '');
  return lines
    .slice(-tailLines)
    .map(([at, level, text]) => `${prefix(at)}time="${time(at)}" level=${level} msg=${JSON.stringify(text)}\n`)
    .join('');
}
