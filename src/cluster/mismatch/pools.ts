import { at, numberAt, textAt } from '../../dump/json.ts';
import type { DumpObject } from '../../dump/model.ts';
import { isBeingUpdated, nodesOf } from '../health/machines.ts';
import { target, type Mismatch, type Scene } from './mismatch.ts';

/** A pool takes no node down while others are away, whoever cordoned those. */
export function whyStalled(pool: DumpObject, scene: Scene): Mismatch | undefined {
  const { status, conditions } = scene.healthOf(pool);
  if (status !== 'degraded' || conditions.some(({ type }) => type !== 'Updating')) return undefined;
  const nodes = nodesOf(pool);
  const cordoned = nodes.filter(({ value }) => at(value, 'spec', 'unschedulable') === true);
  const share = Math.floor((parseInt(textAt(pool.value, 'spec', 'maxUnavailable'), 10) / 100) * nodes.length);
  const allowed = numberAt(pool.value, 'spec', 'maxUnavailable') ?? (share || 1);
  const [node] = cordoned;
  if (!node || cordoned.length < allowed || nodes.some(isBeingUpdated)) return undefined;
  return {
    rule: 'pool-cordon',
    object: pool,
    title: `The pool ${pool.name} has stopped updating, because ${node.name} is cordoned`,
    explanation: `The pool may have ${allowed} of its nodes unavailable, and a cordoned node counts as one. No update is at work on this node, so something else cordoned it.`,
    remedy: [
      `Find out why it was cordoned: \`oc describe node ${target(node)}\``,
      `When it may take pods again: \`oc adm uncordon ${target(node)}\`. The pool then goes on, and reboots its nodes in turn.`,
    ],
    confidence: 'confirmed',
    quotes: [{ object: node, field: ['spec', 'unschedulable'] }, ...conditions.map((record) => ({ record }))],
  };
}
