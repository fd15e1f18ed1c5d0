import { isUtf8 } from 'node:buffer';
import { joinFragments } from './cri.ts';
import type { LineFilter } from './line-filter.ts';
import { withoutSecretData } from './secrets.ts';

/** All that can be told of a block without the rest of its log, so that any thread can work it out. */
export interface ScannedBlock {
  /** With the container runtime's fragments joined, and without the data of Secrets. */
  bytes: Buffer;
  /** As `LineFilter.scan` gives them. */
  literalsFound: number[];
  hasNul: boolean;
  /** NUL bytes, carriage returns or colour codes. */
  hasControls: boolean;
  hasInvalidText: boolean;
}

export function scanBlock(raw: Buffer, filter: LineFilter): ScannedBlock {
  const bytes = withoutSecretData(joinFragments(raw));
  const hasNul = raw.includes(0);
  const hasControls = hasNul || raw.includes(0x0d) || raw.includes(0x1b);
  return { bytes, literalsFound: filter.scan(bytes), hasNul, hasControls, hasInvalidText: !isUtf8(bytes) };
}
