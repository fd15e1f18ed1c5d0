import { chmodSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { licenceNotices } from './notices.ts';

const REQUIRE_FOR_COMMONJS =
  "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);";

/** Each program is one file, which loads faster than its parts would. They find each other by `import.meta.url`. */
export async function bundle(outdir: string): Promise<void> {
  const { metafile } = await build({
    entryPoints: {
      cli: 'src/cli/main.ts',
      index: 'src/index.ts',
      'batch-job': 'src/cli/batch/batch-job.ts',
      'log-worker': 'src/match/log-worker.ts',
    },
    outdir,
    bundle: true,
    format: 'esm',
    platform: 'node',
    target: 'node20.19',
    // Every run parses the whole file. Names stay, for stack traces and profiles.
    minifyWhitespace: true,
    minifySyntax: true,
    lineLimit: 500,
    banner: { js: REQUIRE_FOR_COMMONJS },
    legalComments: 'eof',
    metafile: true,
    logLevel: 'silent',
  });
  writeFileSync(join(outdir, 'THIRD-PARTY-LICENSES.txt'), licenceNotices(Object.keys(metafile.inputs)));
  chmodSync(join(outdir, 'cli.js'), 0o755);
}
