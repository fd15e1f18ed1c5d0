import { checkSignatures } from '../../match/check-signatures.ts';
import { printable } from '../../report/render/printable.ts';
import { builtInFolder, loadCatalogue, readSignatureFiles } from '../../signature/load.ts';
import { UsageError } from '../failure.ts';
import { sourcesOf, type CatalogueArgs } from '../options.ts';
import { refuseUnknown } from './catalogue.ts';

export async function test(args: CatalogueArgs & { folder?: string[] }): Promise<{ text: string; failed: number }> {
  const { signatures, builtIn } = sourcesOf(args);
  const folders = args.folder?.length ? args.folder : [...(builtIn ? [builtInFolder()] : []), ...signatures];
  if (folders.length === 0) throw new UsageError('there is nothing to test; give a folder of signatures');
  const tested = await Promise.all(
    [...new Set(folders)].map(async (path) => ({ path, files: await readSignatureFiles(path) })),
  );
  const files = tested.flatMap((folder) => folder.files);

  // A bad file in a folder that is in use must be listed with the rest, not stop the test.
  const inUse = await Promise.all(signatures.filter((path) => !folders.includes(path)).map(readSignatureFiles));
  const catalogue = [
    ...(await loadCatalogue({ builtIn: builtIn && !folders.includes(builtInFolder()) })),
    ...[...inUse.flat(), ...files].flatMap(({ signature }) => signature ?? []),
  ];
  refuseUnknown(args.ignore ?? [], catalogue);
  const checks = [
    ...checkSignatures(
      files.filter(({ signature }) => !args.ignore?.includes(signature?.id ?? '')),
      catalogue,
    ),
    ...tested.flatMap(({ path, files: own }) => (own.length > 0 ? [] : [[`${path}: holds no .yaml file`]])),
  ];
  const failed = checks.filter((faults) => faults.length > 0).length;
  const lines = [...checks.flat().map(printable), `${checks.length - failed} passed, ${failed} failed`];
  return { text: `${lines.join('\n')}\n`, failed };
}
