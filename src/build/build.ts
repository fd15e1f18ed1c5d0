// Builds dist/. Its argument is the digest of the sources, by which ready.mjs later knows a stale build.
import { execFile } from 'node:child_process';
import { mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { promisify } from 'node:util';
import { COMPILED_CATALOGUE, loadFolder } from '../signature/load.ts';
import { bundle } from './bundle.ts';

const DIST = 'dist';

async function emitDeclarations(folder: string): Promise<void> {
  const args = ['--project', 'src/build/tsconfig.types.json', '--outDir', join(folder, 'types')];
  await promisify(execFile)(process.execPath, ['node_modules/typescript/bin/tsc', ...args]);
}

async function compileCatalogue(folder: string): Promise<void> {
  const signatures = (await loadFolder('signatures')).map((signature) => ({
    ...signature,
    file: signature.file.replaceAll(sep, '/'),
    examples: [],
  }));
  writeFileSync(join(folder, COMPILED_CATALOGUE), JSON.stringify(signatures));
}

/** Another build may put its own folder in place between the two steps. */
function replaceDist(fresh: string, old: string): void {
  for (let attempt = 1; ; attempt++) {
    try {
      return renameSync(fresh, DIST);
    } catch (error) {
      if (attempt === 5) throw error;
      renameSync(DIST, `${old}-${attempt}`);
    }
  }
}

const scratch = `.dist-${process.pid}`;
const fresh = join(scratch, 'new');
try {
  mkdirSync(fresh, { recursive: true });
  const steps = await Promise.allSettled([emitDeclarations(fresh), bundle(fresh), compileCatalogue(fresh)]);
  for (const step of steps) if (step.status === 'rejected') throw step.reason;
  writeFileSync(join(fresh, '.sources'), process.argv[2] ?? '');
  replaceDist(fresh, join(scratch, 'old'));
} catch (error) {
  const { message, stdout = '' } = error as Error & { stdout?: string };
  console.error(`${message}\n${stdout}`);
  process.exitCode = 1;
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
