import { WORKLOAD_KINDS } from '../../cluster/relations.ts';
import type { ClusterState } from '../../cluster/state.ts';
import { workloadOf } from '../../dump/generated-names.ts';
import type { DumpObject, DumpRecord } from '../../dump/model.ts';
import { templateOf } from '../../dump/template.ts';
import { earliest, isoTime } from '../../dump/time.ts';
import type { Quote } from '../../match/quote.ts';
import { CLASSES } from '../../signature/classes.ts';
import { objectOf, type Candidate } from '../candidate.ts';
import type { Finding } from '../finding.ts';
import { evidenceOf } from './evidence.ts';
import { blankFinding, variety } from './parts.ts';
import { generalRemedy } from './remedy.ts';
import { nameOfAll, summaryOf } from './titles.ts';

/** Their names say what they do, and are the same in every cluster. */
const NAMED_BY_ROLE = ['ClusterOperator', ...WORKLOAD_KINDS, 'Pod', 'Alert'];

/** One finding for objects that are in the same state. `records` are quoted in their order. */
export function describeState(
  objects: readonly DumpObject[],
  state: ClusterState,
  records: readonly DumpRecord[],
  most: number,
): Finding {
  const [object] = objects;
  if (!object) throw new Error('a state without an object');
  const health = state.healthOf(object);
  const quotes: Quote[] = variety(records).map((record) => ({ record }));
  const isBare = quotes.length === 0 && health.summary.startsWith('has never reported');
  if (quotes.length === 0) quotes.push({ object, field: health.field ?? ['metadata', 'name'] });
  const role = NAMED_BY_ROLE.includes(object.kind) ? templateOf(workloadOf(object.name)) : '';
  return {
    ...blankFinding(object.cluster, objects),
    fingerprint: `state: ${object.kind} ${role} ${templateOf(health.summary)}`,
    title: `${nameOfAll(objects)} ${summaryOf(health, objects.length)}`,
    count: objects.length,
    counted: 'objects',
    firstSeen: object.partial ? null : isoTime(earliest(objects.map((one) => state.healthOf(one).since))),
    severity: health.severity,
    confidence: 'confirmed',
    // What is absent cannot be quoted, so the quote of the object's name says so.
    evidence: evidenceOf(quotes, most).map((one) =>
      isBare ? { ...one, gist: `${one.gist} (it has no conditions)` } : one,
    ),
  };
}

/** A state that nothing explains is itself the cause, as far as the dump goes. */
export function asCause(finding: Finding, candidate: Candidate, record: DumpRecord | undefined): Finding {
  const explainsItself = candidate.errorClass.weight >= CLASSES.reason.weight;
  const remark = explainsItself
    ? 'Nothing else in the dump explains this.'
    : 'Nothing in the dump was recognized as the reason for this state.';
  return {
    ...finding,
    explanation: `${remark} ${finding.explanation}`.trim(),
    remedy: generalRemedy(objectOf(candidate), record),
    confidence: explainsItself ? 'likely' : 'possible',
  };
}
