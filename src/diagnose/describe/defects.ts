import type { DefectData } from '../../defects/known-defects.ts';
import type { Defect } from '../finding.ts';
import type { Cluster } from '../../dump/model.ts';
import { judgeDefect, mayHold } from '../../defects/status.ts';
import type { Signature } from '../../signature/signature.ts';

function judged(defect: DefectData, cluster: Cluster, capturedAt: number | undefined): Defect {
  const { id, url, component, axis, fixes, reverts, asOf } = defect;
  const verdict = judgeDefect(defect, cluster, capturedAt);
  return { id, url, ...verdict, component, axis, fixes, ...(reverts && { reverts }), ...(asOf && { asOf }) };
}

/** A signature's defects, as they stand on a cluster. Where one trace has several, the version may rule some out. */
export function defectsOf(signature: Signature, cluster: Cluster, capturedAt: number | undefined): Defect[] {
  const defects = signature.defects.map((defect) => judged(defect, cluster, capturedAt));
  const fitting = defects.filter(mayHold);
  return fitting.length > 0 ? fitting : defects;
}
