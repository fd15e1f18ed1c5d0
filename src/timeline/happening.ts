import { evidenceOf } from '../diagnose/describe/evidence.ts';
import type { Change, Evidence } from '../diagnose/finding.ts';
import type { Cluster } from '../dump/model.ts';
import type { Quote } from '../match/quote.ts';

/** A report's timeline has the kinds of `Change`; `analyze timeline` has these too. */
export type HappeningKind = Change['kind'] | 'operator' | 'etcd' | 'alert' | 'error';

/** Something that the dump dates. */
export interface Happening {
  time: number;
  /** Of something that went on for a while. */
  until?: number;
  kind: HappeningKind;
  cluster: Cluster;
  /** '' for what concerns the whole cluster or a node, like `node` where none is known. */
  namespace: string;
  node: string;
  /** "Kind namespace/name". */
  subject: string;
  text: string;
  quote: Quote | Evidence;
}

export function evidenceFor(quote: Quote | Evidence): Evidence | undefined {
  return 'path' in quote ? quote : evidenceOf([quote], 1)[0];
}
