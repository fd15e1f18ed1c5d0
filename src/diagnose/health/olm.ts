import { at, listAt, textAt, timeAt } from '../../dump/json.ts';
import { PATIENCE } from '../thresholds.ts';
import { stateAfter, type Ailment, type Patient } from './health.ts';

export function judgeServiceVersion({ object, status, now, createdAt }: Patient): Ailment | undefined {
  const { value } = object;
  const phase = textAt(value, 'status', 'phase');
  const isCopy =
    textAt(value, 'status', 'reason') === 'Copied' || at(value, 'metadata', 'labels', 'olm.copiedFrom') !== undefined;
  if (isCopy || ['', 'Succeeded', 'Replacing', 'Deleting'].includes(phase)) return undefined;
  const since = timeAt(value, 'status', 'lastTransitionTime') ?? createdAt;
  // A failing install cycles through its phases, so each looks young.
  const hasEverSucceeded = listAt(value, 'status', 'conditions').some(
    (entry) => textAt(entry, 'phase') === 'Succeeded',
  );
  const began = hasEverSucceeded ? since : (createdAt ?? since);
  const state = phase === 'Failed' ? 'failing' : stateAfter(PATIENCE.pod, began, now);
  return {
    state,
    summary: phase === 'Failed' ? 'has failed' : `is ${phase}, not installed`,
    severity: 'error',
    since,
    complaints: [...status],
    field: ['status', 'phase'],
  };
}

export function judgeInstallPlan({ object, status, createdAt }: Patient): Ailment | undefined {
  if (textAt(object.value, 'status', 'phase') !== 'Failed') return undefined;
  const { objects } = object.site;
  const names = listAt(object.value, 'spec', 'clusterServiceVersionNames').map((name) => textAt(name));
  const phaseOf = (name: string): string =>
    textAt(objects.find({ ...object, kind: 'ClusterServiceVersion', name })?.value, 'status', 'phase');
  const subscriptions = objects.inNamespace(object.namespace).filter(({ kind }) => kind === 'Subscription');
  const isCurrent = subscriptions.some(
    ({ value }) => textAt(value, 'status', 'installPlanRef', 'name') === object.name,
  );
  const isSuperseded =
    subscriptions.length > 0 && !isCurrent && !names.some((name) => /Pending|Failed|Install/.test(phaseOf(name)));
  const isOver = isSuperseded || (names.length > 0 && names.every((name) => phaseOf(name) === 'Succeeded'));
  const complaints = status.filter(({ status: value }) => value !== 'True');
  return {
    state: isOver ? 'past' : 'failing',
    summary: 'has failed',
    severity: 'error',
    since: complaints[0]?.firstSeen ?? createdAt,
    complaints,
    field: ['status', 'phase'],
  };
}

export function judgeCatalogSource({ object, status }: Patient): Ailment | undefined {
  const field = ['status', 'connectionState', 'lastObservedState'];
  const hasError = status.some(({ reason }) => reason.endsWith('Error'));
  if (!hasError && textAt(object.value, ...field) !== 'TRANSIENT_FAILURE') return undefined;
  return { state: 'doubtful', summary: 'cannot be reached', severity: 'warning', complaints: [...status], field };
}
