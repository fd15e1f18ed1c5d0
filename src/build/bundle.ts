import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build, type BuildOptions, type Plugin } from 'esbuild';
import { licenceNotices } from './notices.ts';

const PIPELINE = resolve('src/analyze.ts');
const TIGHT_HEAP = resolve('src/build/tight-heap.ts');
const PROGRAMS = { cli: 'src/cli/main.ts', worker: 'src/cli/batch/worker.ts' };
const REQUIRE_FOR_COMMONJS =
  "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);";

const OPTIONS = {
  entryPoints: { ...PROGRAMS, index: 'src/index.ts' },
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20.19',
  alias: { 'string-width': './src/build/ascii-width.ts' },
  banner: { js: REQUIRE_FOR_COMMONJS },
  legalComments: 'eof',
  metafile: true,
  logLevel: 'silent',
} satisfies BuildOptions;

function withImports(path: string): string {
  const isProgram = Object.values(PROGRAMS).some((program) => resolve(program) === path);
  const imports = (isProgram ? [PIPELINE, TIGHT_HEAP] : [PIPELINE]).map((file) => `import ${JSON.stringify(file)};`);
  return [readFileSync(path, 'utf8'), ...imports].join('\n');
}

/**
 * esbuild makes a chunk for each set of entry points that share code, which cuts the pipeline into forty files, each
 * a millisecond to load. When every entry point imports all of it, it stays in one.
 */
function keepPipelineWhole(entryPoints: Set<string>): Plugin {
  return {
    name: 'keep-pipeline-whole',
    setup: (bundler) =>
      bundler.onLoad({ filter: /\.ts$/ }, ({ path }) =>
        entryPoints.has(path) && path !== PIPELINE ? { contents: withImports(path), loader: 'ts' } : undefined,
      ),
  };
}

/** The chunks stay in one folder, since some find their neighbours by `import.meta.url`. */
export async function bundle(outdir: string): Promise<void> {
  const { metafile } = await build({ ...OPTIONS, outdir, write: false });
  const entryPoints = Object.values(metafile.outputs).flatMap(({ entryPoint }) =>
    entryPoint ? resolve(entryPoint) : [],
  );
  await build({ ...OPTIONS, outdir, plugins: [keepPipelineWhole(new Set(entryPoints))] });
  writeFileSync(join(outdir, 'THIRD-PARTY-LICENSES.txt'), licenceNotices(Object.keys(metafile.inputs)));
  chmodSync(join(outdir, 'cli.js'), 0o755);
}
