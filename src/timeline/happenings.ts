// What the objects and events say was changed: updates, rollouts, restarts, nodes and configuration.
import { uniqBy } from 'es-toolkit';
import { shortList } from '../checks/check.ts';
import { holdsRelease } from '../cluster/relations.ts';
import type { Change } from '../diagnose/finding.ts';
import { compareText } from '../collections.ts';
import { at, listAt, numberAt, textAt, timeAt, type FieldPath } from '../dump/json.ts';
import type { Dump, DumpObject, DumpRecord } from '../dump/model.ts';
import { nameOf } from '../dump/place.ts';
import { hasRelativeTimes } from '../dump/records.ts';
import { MINUTE } from '../dump/time.ts';
import { changedFields } from './config-diff.ts';
import type { Happening } from './happening.ts';

export type Changed = Happening & { kind: Change['kind'] };

type Wording = string | ((message: string) => string | undefined);

const worded =
  (pattern: RegExp, words: string): Wording =>
  (message) =>
    pattern.exec(message)?.[0].replace(pattern, words);

/** What happened to a node, by the event's reason. */
export const NODE_EVENTS = new Map(
  Object.entries({
    SystemOOM: 'ran out of memory',
    OOMKilling: 'ran out of memory',
    NodeHasInsufficientMemory: 'came under memory pressure',
    NodeHasDiskPressure: 'came under disk pressure',
    NodeHasInsufficientPID: 'ran short of process ids',
    EvictionThresholdMet: 'began to evict pods',
    NodeNotSchedulable: 'was cordoned',
    Drain: 'was drained by the machine-config daemon',
    Reboot: 'was told to reboot by the machine-config daemon',
    NodeNotReady: 'became not ready',
    Rebooted: 'rebooted',
    NodeReady: 'became ready',
    RemovingNode: 'left the cluster',
    DeletingNode: 'left the cluster',
  }),
);

const OTHER_EVENTS = new Map(
  Object.entries<[Change['kind'], Wording]>({
    RenderedConfigGenerated: ['configuration', 'rendered a new machine configuration'],
    RevisionTriggered: [
      'rollout',
      (message) => {
        const [, number, why] = /^new revision (\d+) triggered by "([^"\n]{1,120})"/.exec(message) ?? [];
        return number ? `started revision ${number}: ${why}` : 'started a new revision';
      },
    ],
    NodeCurrentRevisionChanged: [
      'rollout',
      worded(/^Updated node "([^"]+)" from revision \d+ to (\d+)/, 'brought $1 to revision $2'),
    ],
    ScalingReplicaSet: ['rollout', (message) => (/Scaled up/.test(message) ? 'rolled out new pods' : undefined)],
  }),
);

/** The newest first. */
export function findChanges({ objects, records }: Dump): Changed[] {
  const all = [...objects.flatMap(ofObject), ...records.flatMap(ofEvent)];
  return uniqBy(
    all.sort((a, b) => b.time - a.time || compareText(a.text, b.text)),
    // A setting that is changed and changed back within a minute has changed twice.
    ({ time, kind, cluster, text }) =>
      `${kind === 'configuration' ? time : Math.floor(time / MINUTE)} ${cluster.name} ${text}`,
  );
}

function ofObject(object: DumpObject): Changed[] {
  const { value, kind, cluster, namespace, name } = object;
  const subject = nameOf(object);
  const node = kind === 'Node' ? name : textAt(value, 'spec', 'nodeName');
  const dated = (field: FieldPath, what: Change['kind'], text: string): Changed[] => {
    const time = timeAt(value, ...field);
    return time === undefined
      ? []
      : [{ time, kind: what, cluster, namespace, node, subject, text, quote: { object, field } }];
  };
  if (kind === 'Node') return dated(['metadata', 'creationTimestamp'], 'node', `${subject} joined`);
  if (holdsRelease(object)) {
    const path = ['status', ...(at(value, 'status', 'version') ? ['version'] : []), 'history'];
    return listAt(value, ...path).flatMap((entry, index, history) => {
      const what = `The ${index === history.length - 1 ? 'install of' : 'update to'} ${textAt(entry, 'version')}`;
      const end = textAt(entry, 'state') === 'Completed' ? 'finished' : 'was left unfinished';
      return [
        ...dated([...path, index, 'startedTime'], 'update', `${what} began`),
        ...dated([...path, index, 'completionTime'], 'update', `${what} ${end}`),
      ];
    });
  }
  if (kind === 'NodePool' || kind === 'MachineConfigPool') {
    const index = listAt(value, 'status', 'conditions').findIndex(
      (one) => /^Updating(?:Version|Config)?$/.test(textAt(one, 'type')) && textAt(one, 'status') === 'True',
    );
    return dated(['status', 'conditions', index, 'lastTransitionTime'], 'rollout', `${subject} began to roll out`);
  }
  if (kind !== 'Pod') return [];
  return ['initContainerStatuses', 'containerStatuses'].flatMap((list) =>
    listAt(value, 'status', list).flatMap((container, index) => {
      if (!numberAt(container, 'restartCount')) return [];
      const ended = at(container, 'lastState', 'terminated');
      const why = textAt(ended, 'reason') === 'OOMKilled' ? ', which ran out of memory' : '';
      const text = `${subject} restarted its container ${textAt(container, 'name')}${why}`;
      return dated(['status', list, index, 'lastState', 'terminated', 'finishedAt'], 'restart', text);
    }),
  );
}

/** An event that recurred keeps only its first and its last time. */
export function timesOf(record: DumpRecord): number[] {
  const { firstSeen, lastSeen } = record;
  if (hasRelativeTimes(record) || lastSeen === undefined) return [];
  return firstSeen !== undefined && lastSeen - firstSeen >= MINUTE ? [firstSeen, lastSeen] : [lastSeen];
}

function ofEvent(record: DumpRecord): Changed[] {
  const { source, reason, about, text: message, cluster } = record;
  if (source !== 'event' || !about) return [];
  const happened = (kind: Change['kind'], what: string | undefined, focus?: string): Changed[] => {
    if (what === undefined) return [];
    const subject = nameOf(about);
    const node = about.kind === 'Node' ? about.name : (/^Updated node "([^"]+)"/.exec(message)?.[1] ?? '');
    // An operator files what it does under its own Deployment.
    const actor = about.kind === 'Deployment' && reason !== 'ScalingReplicaSet' ? about.name : subject;
    const place = { cluster, namespace: about.namespace, node, subject };
    return timesOf(record).map((time) => ({
      time,
      kind,
      ...place,
      text: `${actor} ${what}`,
      quote: { record, focus },
    }));
  };
  if (reason === 'ObservedConfigChanged') {
    const fields = changedFields(message);
    const what =
      fields.length > 0 ? `changed ${shortList(fields.map(({ path }) => path))}` : 'took up a new configuration';
    return happened('configuration', what, fields[0]?.key);
  }
  if (about.kind === 'Node' && NODE_EVENTS.has(reason)) return happened('node', NODE_EVENTS.get(reason));
  const [kind, wording] = OTHER_EVENTS.get(reason) ?? [];
  return kind ? happened(kind, typeof wording === 'function' ? wording(message) : wording) : [];
}
