import { loadCatalogue, readSignatureFiles, type CatalogueOptions, builtInFolder } from '../signature/load.ts';
import { describeFault } from '../signature/validate.ts';
import { runExamples } from './examples.ts';
import { lint } from './lint.ts';

export interface SignatureCheck {
  file: string;
  examples: number;
  /** Each starts with the file and line. */
  faults: string[];
}

/** Lints the signatures in a folder and runs their examples. Their links may also name those of the catalogue. */
export async function checkSignatures(folder: string, options: CatalogueOptions = {}): Promise<SignatureCheck[]> {
  const files = await readSignatureFiles(folder);
  const own = files.flatMap(({ signature }) => signature ?? []);
  const builtIn = folder === builtInFolder() ? [] : await readSignatureFiles(builtInFolder());
  const others = [
    ...builtIn.flatMap(({ signature }) => signature ?? []),
    ...(await loadCatalogue({ ...options, builtIn: false })),
  ];
  const catalogue = [...own, ...others.filter(({ id }) => !own.some((signature) => signature.id === id))];
  return files.map(({ file, text, signature, error = '' }) => {
    if (!signature) return { file, examples: 0, faults: error.split('\n') };
    const failures = runExamples(signature).flatMap((message, index) =>
      message === undefined
        ? []
        : { path: ['examples', index], message: `"${signature.examples[index]?.name}": ${message}` },
    );
    const faults = [...lint(signature, catalogue), ...failures].map((fault) => describeFault(file, text, fault));
    return { file, examples: signature.examples.length, faults };
  });
}
