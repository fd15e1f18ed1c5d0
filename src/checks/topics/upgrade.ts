// What stands between a cluster and a newer release, going by versions and by what the cluster itself says.
import { nodePoolsOf } from '../../cluster/relations.ts';
import { supportDates } from '../../defects/releases.ts';
import { at, isObject, listAt, parseJson, textAt, type Json } from '../../dump/json.ts';
import type { DumpObject } from '../../dump/model.ts';
import { nameOf } from '../../dump/place.ts';
import { amount } from '../../dump/quantities.ts';
import { DAY, isoTime } from '../../dump/time.ts';
import { minorOf, patchOf, versionOfImage } from '../../dump/version.ts';
import { shellWord } from '../../mask/shell.ts';
import { conditionOf } from '../../signature/functions.ts';
import { notCollected, objectsOf, quoteCondition, releaseOf, shortList, type Answer, type Check } from '../check.ts';
import { isPatchUpdate, minorName } from '../target.ts';

export const NO_VERSION = notCollected("the cluster's version", 'oc adm inspect clusterversion');
const ONLY_MINORS = 'It holds back only a new minor, not a patch update.';
/** Minors by which kubelets and NodePools may trail the control plane. */
const SKEW = { kubelet: 2, nodePool: 3 };
const SUPPORT_NOTICE = 90 * DAY;

const path: Check = {
  id: 'upgrade-path',
  topic: 'upgrade',
  name: 'The path of the update',
  run({ cluster, target }) {
    const { version, management } = cluster;
    const release = releaseOf(cluster);
    if (!release || !target || Number.isNaN(target.steps)) return NO_VERSION;
    const { object, status } = release;
    const quotes = [{ object, field: [...status, 'history', 0, 'version'] }];
    const answer = (state: Answer['status'], title: string, remedy = ''): Answer => ({
      status: state,
      title,
      remedy,
      quotes,
    });
    const newest = at(object.value, ...status, 'history', 0);
    const served = management?.operator?.newestSupported ?? '';
    if (target.steps < 0 || (target.steps === 0 && target.isExact && patchOf(target.name) < patchOf(version)))
      return answer(
        'failed',
        `${target.name} is older than ${version}, and a cluster cannot go back`,
        'Choose a newer version.',
      );
    if (minorOf(served) < target.minor)
      return answer(
        'failed',
        `The HyperShift operator supports no release after ${served}`,
        `Update it, or the product that ships it, before this cluster goes to ${target.name}.`,
      );
    if (textAt(newest, 'state') === 'Partial')
      return answer(
        'warning',
        `The install of or update to ${textAt(newest, 'version')} has not finished`,
        'Let it finish first. If it is stuck, run `analyze` on this dump for the cause.',
      );
    if (target.steps > 1) {
      const stops = Array.from({ length: target.steps - 1 }, (_, step) => minorName(minorOf(version) + step + 1));
      return answer(
        'warning',
        `From ${version} to ${target.name} the control plane must pass through ${shortList(stops, 8)}`,
        'Update one minor at a time, and check again at each.',
      );
    }
    const title =
      target.name === version
        ? `The cluster already runs ${version}`
        : `From ${version} to ${target.name} is a ${target.steps === 0 ? 'patch update' : 'single minor update'}, and no other is under way`;
    return answer('passed', title);
  },
};

const upgradeable: Check = {
  id: 'upgrade-upgradeable',
  topic: 'upgrade',
  name: 'Upgradeable conditions',
  needsAll: 'ClusterOperator',
  inReport: true,
  run({ cluster, target }) {
    const operators = objectsOf(cluster, 'ClusterOperator');
    const release = releaseOf(cluster)?.object;
    const summary = release && {
      object: release,
      type: release.kind === 'HostedCluster' ? 'ClusterVersionUpgradeable' : 'Upgradeable',
    };
    if (operators.length === 0 && !(summary && conditionOf(summary.object.value, summary.type).status))
      return notCollected('the ClusterOperators', 'oc adm inspect clusteroperators');
    const blocks = ({ object, type }: { object: DumpObject; type: string }): boolean =>
      conditionOf(object.value, type).status === 'False';
    const own = operators.map((object) => ({ object, type: 'Upgradeable' })).filter(blocks);
    // The ClusterVersion's condition repeats its operators' conditions, and may add reasons of its own.
    const isEcho =
      summary &&
      own.length > 0 &&
      /^Cluster operator|^Multiple cluster operators/.test(
        textAt(conditionOf(summary.object.value, summary.type), 'message'),
      );
    const blockers = [...own, ...(summary && blocks(summary) && !isEcho ? [summary] : [])];
    if (blockers.length === 0)
      return {
        status: 'passed',
        title:
          operators.length > 0
            ? `None of ${amount(operators.length, 'operator')} says Upgradeable=False`
            : 'The cluster does not say Upgradeable=False',
      };
    const blocksAll =
      release?.kind === 'ClusterVersion' &&
      listAt(release.value, 'spec', 'overrides').some((one) => at(one, 'unmanaged') === true);
    return {
      status: isPatchUpdate(target) && !blocksAll ? 'passed' : 'failed',
      title: `${shortList(
        blockers.map(({ object }) => nameOf(object)),
        2,
      )} ${blockers.length === 1 ? 'blocks' : 'block'} ${blocksAll ? 'every' : 'the next minor'} update (Upgradeable=False)`,
      items: blockers.map(({ object, type }) => {
        const condition = conditionOf(object.value, type);
        return [object.name, textAt(condition, 'reason'), textAt(condition, 'message')].filter(Boolean).join(': ');
      }),
      note: blocksAll ? "The ClusterVersion's overrides hold back patch updates too." : ONLY_MINORS,
      remedy: 'Resolve what each message names; do not force the update. Then confirm: `oc adm upgrade`',
      quotes: blockers.map(({ object, type }) => quoteCondition(object, type)),
    };
  },
};

export const GATE_MAPS = ['admin-gates', 'admin-acks'];

const acknowledgements: Check = {
  id: 'upgrade-acknowledgements',
  topic: 'upgrade',
  name: 'Acknowledgement gates',
  run({ cluster, target }) {
    const find = (namespace: string, name: string): DumpObject | undefined =>
      objectsOf(cluster, 'ConfigMap').find((map) => map.name === name && map.namespace === namespace);
    const [gates, acks] = [find('openshift-config-managed', 'admin-gates'), find('openshift-config', 'admin-acks')];
    if (!gates || !acks)
      return notCollected(
        'the ConfigMaps admin-gates and admin-acks',
        'oc adm inspect ns/openshift-config ns/openshift-config-managed',
      );
    if (Number.isNaN(minorOf(cluster.version))) return NO_VERSION;
    const data = at(gates.value, 'data');
    const current = Object.keys(isObject(data) ? data : {}).filter((key) =>
      key.startsWith(`ack-${minorName(minorOf(cluster.version))}-`),
    );
    const open = current.filter((key) => textAt(acks.value, 'data', key) !== 'true');
    if (!open[0])
      return {
        status: 'passed',
        title: current.length > 0 ? `Acknowledged: ${shortList(current)}` : 'This release asks for no acknowledgement',
      };
    const patch = (key: string): string =>
      `\`oc patch configmap admin-acks -n openshift-config --type=merge -p '{"data":{"${shellWord(key, 'gate')}":"true"}}'\``;
    return {
      status: isPatchUpdate(target) ? 'passed' : 'failed',
      title: `The next minor update waits for an administrator to acknowledge ${shortList(open, 2)}`,
      items: open.map((key) => `${key}: ${textAt(data, key)}`),
      note: ONLY_MINORS,
      remedy: [
        'Do what each gate describes.',
        ...open.slice(0, 5).map((key) => `Only then acknowledge it: ${patch(key)}`),
      ].join('\n'),
      quotes: open.map((key) => ({ object: gates, field: ['data', key] })),
    };
  },
};

const PROPERTIES = ['operatorframework.io/properties', 'olm.properties'];

function limitOf(object: DumpObject): { object: DumpObject; key: string; limit: string }[] {
  const limits = PROPERTIES.flatMap((key) => {
    const parsed = parseJson(textAt(object.value, 'metadata', 'annotations', key));
    const all: Json[] = [...listAt(parsed), ...listAt(parsed, 'properties')];
    const limit = textAt(
      all.find((one) => textAt(one, 'type') === 'olm.maxOpenShiftVersion'),
      'value',
    );
    return limit ? { object, key, limit } : [];
  });
  return limits.slice(0, 1);
}

const operatorLimits: Check = {
  id: 'upgrade-operator-limits',
  topic: 'upgrade',
  name: "Installed operators' highest supported version",
  needsAll: 'ClusterServiceVersion',
  inReport: true,
  run({ cluster, target }) {
    const installed = objectsOf(cluster, 'ClusterServiceVersion').filter(
      ({ value }) => textAt(value, 'status', 'reason') !== 'Copied',
    );
    if (installed.length === 0)
      return notCollected('the ClusterServiceVersions', 'oc adm inspect -A clusterserviceversions');
    if (!target) return NO_VERSION;
    const over = installed.flatMap(limitOf).filter(({ limit }) => minorOf(limit) < target.minor);
    if (over.length === 0)
      return {
        status: 'passed',
        title: `No collected operator, of ${installed.length}, declares a limit below ${target.name}`,
      };
    return {
      status: isPatchUpdate(target) ? 'warning' : 'failed',
      title: `${shortList(
        over.map(({ object }) => object.name),
        2,
      )} ${over.length === 1 ? 'does' : 'do'} not support ${target.name}`,
      items: over.map(({ object, limit }) => `${object.namespace}/${object.name}: up to ${limit}`),
      remedy:
        'Update each to a version that supports both releases. See their channels: `oc get subscriptions.operators.coreos.com -A`',
      quotes: over.map(({ object, key }) => ({
        object,
        field: ['metadata', 'annotations', key],
        focus: 'olm.maxOpenShiftVersion',
      })),
    };
  },
};

const KUBELET = ['status', 'nodeInfo', 'kubeletVersion'];
const kubeletMinor = ({ value }: DumpObject): number => Number(/^v1\.(\d+)/.exec(textAt(value, ...KUBELET))?.[1]);

const kubeletSkew: Check = {
  id: 'upgrade-kubelet-skew',
  topic: 'upgrade',
  name: 'Skew of the kubelets',
  needsAll: 'Node',
  run({ cluster, target }) {
    if (cluster.role === 'hosted') return undefined;
    const nodes = objectsOf(cluster, 'Node').filter((node) => kubeletMinor(node) > 0);
    if (nodes.length === 0) return notCollected('the Nodes', 'oc adm inspect nodes');
    const newest = nodes.reduce((most, node) => Math.max(most, kubeletMinor(node)), 0);
    const behind = nodes
      .filter((node) => kubeletMinor(node) < newest)
      .sort((a, b) => kubeletMinor(a) - kubeletMinor(b));
    if (!behind[0])
      return { status: 'passed', title: `Every kubelet, of ${nodes.length}, runs Kubernetes 1.${newest}` };
    const skew = newest - kubeletMinor(behind[0]) + Math.max(0, target?.steps || 0);
    return {
      status: skew > SKEW.kubelet ? 'failed' : 'warning',
      title: `${amount(behind.length, 'kubelet')} of ${nodes.length} would trail the control plane by up to ${amount(skew, 'minor')}`,
      items: behind.map(({ name, value }) => `${name}: ${textAt(value, ...KUBELET)}, not 1.${newest}`),
      remedy: 'Let their pool finish its update first: `oc get machineconfigpools`',
      quotes: behind.map((object) => ({ object, field: KUBELET })),
    };
  },
};

const nodePoolSkew: Check = {
  id: 'upgrade-nodepool-skew',
  topic: 'upgrade',
  name: 'Skew of the NodePools',
  inReport: true,
  run({ cluster, target }) {
    if (cluster.role !== 'hosted') return undefined;
    const pools = nodePoolsOf(cluster).flatMap((object) => {
      const field = textAt(object.value, 'status', 'version') ? ['status', 'version'] : ['spec', 'release', 'image'];
      const version = versionOfImage(textAt(object.value, ...field)) || textAt(object.value, ...field);
      return Number.isNaN(minorOf(version)) ? [] : { object, field, version };
    });
    if (pools.length === 0 || !target) return notCollected('a NodePool whose version is known');
    const old = pools.filter(({ version }) => target.minor - minorOf(version) > SKEW.nodePool);
    const items = (old.length > 0 ? old : pools).map(({ object, version }) => `${object.name}: ${version}`);
    if (old.length === 0)
      return {
        status: 'passed',
        title: `No NodePool is more than ${SKEW.nodePool} minors behind ${target.name}`,
        items,
      };
    // A skew that is supported today is no failure until someone means to update.
    const isTooOld = old.some(({ version }) => minorOf(cluster.version) - minorOf(version) > SKEW.nodePool);
    return {
      status: target.isAsked || isTooOld ? 'failed' : 'warning',
      title: `NodePool ${shortList(
        old.map(({ object }) => object.name),
        2,
      )} would be more than ${SKEW.nodePool} minors behind ${target.name}`,
      items,
      remedy: `Update the NodePool to ${minorName(target.minor - SKEW.nodePool)} or later before the control plane.`,
      quotes: old,
    };
  },
};

const support: Check = {
  id: 'upgrade-support',
  topic: 'upgrade',
  name: 'Support dates',
  inReport: true,
  run({ cluster, state: { dump } }) {
    const release = releaseOf(cluster);
    const minor = minorName(minorOf(cluster.version));
    if (!release || Number.isNaN(minorOf(cluster.version)) || dump.capturedAt === undefined) return NO_VERSION;
    const row = supportDates().find((one) => one.minor === minor);
    if (!row?.maintenanceEnds) return { status: 'not-checked', note: `The table of support dates has no ${minor}.` };
    const { fullSupportEnds, maintenanceEnds, extendedEnds } = row;
    const left = Date.parse(maintenanceEnds) + DAY - dump.capturedAt;
    const dates = [
      fullSupportEnds && `full support until ${fullSupportEnds}`,
      `maintenance until ${maintenanceEnds}`,
      extendedEnds && `extended update support until ${extendedEnds}`,
    ];
    return {
      status: left < SUPPORT_NOTICE ? 'warning' : 'passed',
      title: `Maintenance of ${minor} ${left < 0 ? 'ended' : 'ends'} on ${maintenanceEnds}`,
      note: `${minor} has ${dates.filter(Boolean).join(', ')}. Judged as of the capture, ${isoTime(dump.capturedAt)?.slice(0, 10)}.`,
      remedy: 'Plan the update to a supported minor, unless your subscription extends this one.',
      quotes: [{ object: release.object, field: [...release.status, 'history', 0, 'version'] }],
    };
  },
};

export const UPGRADE_CHECKS: Check[] = [
  path,
  upgradeable,
  acknowledgements,
  operatorLimits,
  kubeletSkew,
  nodePoolSkew,
  support,
];
