import { unfilledParts } from '../signature/draft-marks.ts';
import type { SignatureFile } from '../signature/load.ts';
import type { Signature } from '../signature/signature.ts';
import { describeFault } from '../signature/validate.ts';
import { runExamples } from './examples.ts';
import { lint } from './lint.ts';

/**
 * Lints signatures and runs their examples. Gives each file's faults, which start with the file and line. `catalogue`
 * is all that their links may name; of two with one id, the later counts.
 */
export function checkSignatures(files: readonly SignatureFile[], catalogue: readonly Signature[]): string[][] {
  const inForce = [...new Map(catalogue.map((signature) => [signature.id, signature])).values()];
  return files.map(({ file, text, signature, error = '' }) => {
    if (!signature) return error.split('\n');
    const failures = runExamples(signature).flatMap((message, index) =>
      message === undefined
        ? []
        : { path: ['examples', index], message: `"${signature.examples[index]?.name}": ${message}` },
    );
    return [...unfilledParts(text), ...lint(signature, inForce), ...failures].map((fault) =>
      describeFault(file, text, fault),
    );
  });
}
