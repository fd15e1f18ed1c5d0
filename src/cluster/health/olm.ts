import { at, listAt, textAt, timeAt } from '../../dump/json.ts';
import { PATIENCE } from '../thresholds.ts';
import { HEALTHY, past, statusAfter, type Health, type Observed } from './health.ts';

export function judgeServiceVersion(observed: Observed): Health {
  const { object, status, createdAt } = observed;
  const { value } = object;
  const phase = textAt(value, 'status', 'phase');
  const isCopy =
    textAt(value, 'status', 'reason') === 'Copied' || at(value, 'metadata', 'labels', 'olm.copiedFrom') !== undefined;
  if (isCopy || ['', 'Succeeded', 'Replacing', 'Deleting'].includes(phase)) return HEALTHY;
  const since = timeAt(value, 'status', 'lastTransitionTime') ?? createdAt;
  // A failing install cycles through its phases, so each looks young.
  const phases = listAt(value, 'status', 'conditions').map((entry) => textAt(entry, 'phase'));
  const pending = phases.includes('Failed') ? 'has failed before, and is trying again' : `is ${phase}, not installed`;
  const began = phases.includes('Succeeded') ? since : (createdAt ?? since);
  return {
    status: phase === 'Failed' ? 'degraded' : statusAfter(PATIENCE.pod, began, observed),
    summary: phase === 'Failed' ? 'has failed' : pending,
    severity: 'error',
    since,
    conditions: [...status],
    field: ['status', 'phase'],
  };
}

export function judgeInstallPlan({ object, status, createdAt }: Observed): Health {
  if (textAt(object.value, 'status', 'phase') !== 'Failed') return HEALTHY;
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
  const conditions = status.filter(({ status: value }) => value !== 'True');
  const health: Health = {
    status: 'degraded',
    summary: 'has failed',
    severity: 'error',
    since: conditions[0]?.firstSeen ?? createdAt,
    conditions,
    field: ['status', 'phase'],
  };
  return isOver ? past(health) : health;
}

export function judgeCatalogSource({ object, status }: Observed): Health {
  const field = ['status', 'connectionState', 'lastObservedState'];
  const hasError = status.some(({ reason }) => reason.endsWith('Error'));
  if (!hasError && textAt(object.value, ...field) !== 'TRANSIENT_FAILURE') return HEALTHY;
  // The connection also fails whenever the catalog's pod is replaced, and nothing says since when.
  const isFault = object.capture.basis === 'none';
  return {
    status: isFault ? 'degraded' : 'unknown',
    summary: 'cannot be reached',
    severity: 'warning',
    conditions: [...status],
    field,
  };
}
