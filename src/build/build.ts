// Builds dist/. Its argument is the digest of the sources, by which .ci/ready.mjs later knows a stale build.
import { execFile } from 'node:child_process';
import { chmodSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { promisify } from 'node:util';
import { build } from 'esbuild';
import { COMPILED_CATALOGUE, loadFolder } from '../signature/load.ts';
import { licenceNotices } from './notices.ts';

const DIST = 'dist';
const REQUIRE_FOR_COMMONJS =
  "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);";

async function emitDeclarations(folder: string): Promise<void> {
  const args = ['--project', 'src/build/tsconfig.types.json', '--outDir', join(folder, 'types')];
  await promisify(execFile)(process.execPath, ['node_modules/typescript/bin/tsc', ...args]);
}

/** The chunks stay in one folder, since some find their neighbours by `import.meta.url`. */
async function bundle(folder: string): Promise<void> {
  const { metafile } = await build({
    entryPoints: { cli: 'src/cli/main.ts', worker: 'src/cli/batch/worker.ts', index: 'src/index.ts' },
    outdir: folder,
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20.19',
    banner: { js: REQUIRE_FOR_COMMONJS },
    legalComments: 'eof',
    metafile: true,
    logLevel: 'silent',
  });
  writeFileSync(join(folder, 'THIRD-PARTY-LICENSES.txt'), licenceNotices(Object.keys(metafile.inputs)));
  chmodSync(join(folder, 'cli.js'), 0o755);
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
