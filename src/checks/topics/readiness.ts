// Whether the cluster is fit to be updated: an update drains and restarts every node.
import { nodePoolsOf } from '../../cluster/relations.ts';
import { numberAt, textAt } from '../../dump/json.ts';
import type { DumpObject } from '../../dump/model.ts';
import { nameOf } from '../../dump/place.ts';
import { amount } from '../../dump/quantities.ts';
import { shellWord } from '../../mask/shell.ts';
import {
  alertsOf,
  notCollected,
  objectsOf,
  quoteCondition,
  shortList,
  type Check,
  type CheckContext,
} from '../check.ts';

function healthCheck(
  id: string,
  name: string,
  noun: string,
  find: (context: CheckContext) => DumpObject[],
  collect: string,
): Check {
  const run: Check['run'] = (context) => {
    const all = find(context).map((object) => ({ object, health: context.state.healthOf(object) }));
    if (all.length === 0) return notCollected(`the ${noun}s`, collect);
    const degraded = all.filter(({ health }) => health.status === 'degraded');
    const unwell = [...degraded, ...all.filter(({ health }) => health.status === 'progressing')];
    if (unwell.length === 0 && all.every(({ object }) => object.unknownLayout))
      return notCollected(`a whole list of the ${noun}s`, collect);
    if (unwell.length === 0)
      return { status: 'passed', title: `No ${noun}, of ${all.length}, is degraded or changing` };
    const named = degraded.length > 0 ? degraded : unwell;
    return {
      status: degraded.length > 0 ? 'failed' : 'warning',
      title: `${named.length} of ${amount(all.length, noun)} ${named.length === 1 ? 'is' : 'are'} ${degraded.length > 0 ? 'not healthy' : 'still changing'}: ${shortList(named.map(({ object }) => object.name))}`,
      items: unwell.map(({ object, health }) => `${nameOf(object)} ${health.summary}`),
      remedy:
        degraded.length > 0
          ? 'Repair that before the update. Run `analyze` on this dump for the cause.'
          : 'Wait until that has finished.',
      quotes: unwell.flatMap(
        ({
          object,
          health: {
            conditions: [record],
            field,
          },
        }) => (record ? { record } : field ? { object, field } : []),
      ),
    };
  };
  return { id, topic: 'upgrade', name, run };
}

const poolsOf = ({ cluster }: CheckContext): DumpObject[] =>
  cluster.role === 'hosted' ? nodePoolsOf(cluster) : objectsOf(cluster, 'MachineConfigPool');

const alerts: Check = {
  id: 'upgrade-critical-alerts',
  topic: 'upgrade',
  name: 'Critical alerts',
  run({ cluster }) {
    if (!cluster.site?.objects.wasCollected('Alert')) return notCollected("Prometheus's alerts", 'oc adm must-gather');
    const critical = alertsOf(cluster, /./).filter(
      ({ value }) => textAt(value, 'metadata', 'labels', 'severity') === 'critical',
    );
    if (critical.length === 0) return { status: 'passed', title: 'No critical alert is firing' };
    return {
      status: 'warning',
      title: `Critical alerts are firing: ${shortList(critical.map(({ name }) => name))}`,
      items: critical.map(({ name, value }) => `${name}: ${textAt(value, 'status', 'conditions', 0, 'message')}`),
      remedy: 'Resolve them before the update.',
      quotes: critical.map((alert) => quoteCondition(alert, 'Firing')),
    };
  },
};

const countOf = ({ value }: DumpObject, field: string): number => numberAt(value, 'status', field) ?? 0;

const budgets: Check = {
  id: 'upgrade-disruption-budgets',
  topic: 'upgrade',
  name: 'PodDisruptionBudgets that block a drain',
  needsAll: 'PodDisruptionBudget',
  inReport: true,
  run({ cluster }) {
    const all = objectsOf(cluster, 'PodDisruptionBudget').filter((budget) => budget.cluster === cluster);
    // A single node is not drained.
    if (
      objectsOf(cluster, 'Infrastructure').some(
        ({ value }) => textAt(value, 'status', 'controlPlaneTopology') === 'SingleReplica',
      )
    )
      return undefined;
    if (all.length === 0) return notCollected('the PodDisruptionBudgets', 'oc adm inspect -A poddisruptionbudgets');
    // A budget that only waits for an unhealthy pod unblocks by itself, and the diagnosis reports that pod.
    const shut = all.filter(
      (budget) => countOf(budget, 'expectedPods') > 0 && countOf(budget, 'disruptionsAllowed') === 0,
    );
    const forGood = shut.filter((budget) => countOf(budget, 'desiredHealthy') >= countOf(budget, 'expectedPods'));
    const idOf = ({ namespace, name }: DumpObject): string => `${namespace}/${name}`;
    const describe = (budget: DumpObject): string =>
      `${idOf(budget)}: needs ${countOf(budget, 'desiredHealthy')} healthy of ${amount(countOf(budget, 'expectedPods'), 'pod')}, and has ${countOf(budget, 'currentHealthy')}`;
    const note = "A must-gather holds only the platform's namespaces, and so not the budgets of applications.";
    const [first] = forGood;
    if (!first) {
      const items = shut.map((budget) => `${describe(budget)}; it holds up a drain until its pods are back`);
      return {
        status: 'passed',
        title: `No collected PodDisruptionBudget, of ${all.length}, rules out every eviction`,
        items,
        note,
      };
    }
    return {
      status: 'failed',
      title: `PodDisruptionBudget ${shortList(forGood.map(idOf), 2)} ${forGood.length === 1 ? 'allows' : 'allow'} no disruption, so a drain never ends`,
      items: forGood.map(describe),
      remedy: `See who owns it: \`oc get poddisruptionbudget ${shellWord(first.name, 'name')} -n ${shellWord(first.namespace, 'namespace')} -o yaml\`\nHave its owner add a replica, or let one pod be unavailable.`,
      quotes: forGood.map((object) => ({ object, field: ['status', 'disruptionsAllowed'] })),
    };
  },
};

export const READINESS_CHECKS: Check[] = [
  healthCheck(
    'upgrade-operators-healthy',
    'Health of the operators',
    'ClusterOperator',
    ({ cluster }) => objectsOf(cluster, 'ClusterOperator'),
    'oc adm inspect clusteroperators',
  ),
  healthCheck(
    'upgrade-nodes-healthy',
    'Health of the nodes',
    'Node',
    ({ cluster }) => objectsOf(cluster, 'Node'),
    'oc adm inspect nodes',
  ),
  healthCheck('upgrade-pools-healthy', 'Health of the pools', 'pool', poolsOf, 'oc adm must-gather'),
  budgets,
  alerts,
];
