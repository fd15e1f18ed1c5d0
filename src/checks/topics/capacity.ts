import { sum, sumBy } from 'es-toolkit';
import { amountOf } from '../../cluster/mismatch/mismatch.ts';
import { groupBy } from '../../collections.ts';
import { listAt, textAt, type Json } from '../../dump/json.ts';
import type { DumpObject } from '../../dump/model.ts';
import { shellWord } from '../../mask/shell.ts';
import { alertsOf, notCollected, objectsOf, percent, quoteCondition, shortList, type Check } from '../check.ts';

/** Thresholds, as multiples of a node's allocatable resources. */
const MOST = { requests: 0.95, memoryLimits: 2 };

/** A missing or malformed quantity counts as 0. */
export const parseQuantity = (text: string): number => amountOf(text) || 0;

function askedBy(pod: Json, bound: string, resource: string): number {
  const amounts = (list: string): number[] =>
    listAt(pod, 'spec', list).map((container) => parseQuantity(textAt(container, 'resources', bound, resource)));
  return Math.max(sum(amounts('containers')), ...amounts('initContainers'));
}

function loadOf(node: DumpObject, pods: readonly DumpObject[]) {
  const share = (bound: string, resource: string): number =>
    sumBy(pods, ({ value }) => askedBy(value, bound, resource)) /
    (parseQuantity(textAt(node.value, 'status', 'allocatable', resource)) || Infinity);
  return {
    node,
    cpu: share('requests', 'cpu'),
    memory: share('requests', 'memory'),
    limits: share('limits', 'memory'),
  };
}

export const overcommit: Check = {
  id: 'configuration-overcommitted-nodes',
  topic: 'configuration',
  name: 'Overcommitted nodes',
  run({ cluster }) {
    const running = objectsOf(cluster, 'Pod').filter(
      ({ value }) => !/^(?:Succeeded|Failed)$/.test(textAt(value, 'status', 'phase')),
    );
    const byNode = groupBy(running, ({ value }) => textAt(value, 'spec', 'nodeName'));
    const loads = objectsOf(cluster, 'Node')
      .map((node) => loadOf(node, byNode.get(node.name) ?? []))
      .sort((a, b) => Math.max(b.cpu, b.memory) - Math.max(a.cpu, a.memory));
    if (loads.length === 0 || running.length === 0)
      return notCollected('the Nodes or their Pods', 'oc adm must-gather');
    const full = loads.filter(
      ({ cpu, memory, limits }) => Math.max(cpu, memory) > MOST.requests || limits > MOST.memoryLimits,
    );
    const alerts = alertsOf(cluster, /^Kube(?:CPU|Memory)Overcommit$/);
    const describe = ({ node, cpu, memory, limits }: (typeof loads)[number]): string =>
      `${node.name}: requests ${percent(cpu, 1)} of CPU and ${percent(memory, 1)} of memory, memory limits ${percent(limits, 1)}`;
    const note = "These count only the collected pods, which in a must-gather are the platform's.";
    const remedy = `See all of a node's pods: \`oc describe node ${shellWord((full[0] ?? loads[0]!).node.name, 'node')}\``;
    if (full.length + alerts.length === 0) {
      // A dump holds only some pods, so the check can pass only if the alerts, which cover all, were collected.
      const items = loads.slice(0, 3).map(describe);
      if (!cluster.site?.objects.wasCollected('Alert')) return { status: 'not-checked', items, note, remedy };
      return {
        status: 'passed',
        title: 'No overcommit alert is firing, and the collected pods fill no node',
        items,
        note,
      };
    }
    return {
      status: 'warning',
      title:
        full.length > 0
          ? `Overcommitted: ${shortList(full.map(({ node }) => node.name))}`
          : 'The pods request more than would be left if one node failed',
      items: [
        ...full.map(describe),
        ...alerts.map(({ name, value }) => `${name}: ${textAt(value, 'status', 'conditions', 0, 'message')}`),
      ],
      note: full.length > 0 ? note : '',
      remedy: `${remedy}\nAdd nodes, or lower the requests and limits that are larger than needed.`,
      quotes: [
        ...full.map(({ node }) => ({ object: node, field: ['status', 'allocatable'] })),
        ...alerts.map((alert) => quoteCondition(alert, 'Firing')),
      ],
    };
  },
};
