// Installs what is missing and rebuilds what is stale. Plain JavaScript, since it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('../..', import.meta.url));
const read = (path) => (existsSync(join(root, path)) ? readFileSync(join(root, path), 'utf8') : undefined);

function isInstalled() {
  const { packages } = JSON.parse(read('package-lock.json'));
  return Object.keys({ ...packages[''].dependencies, ...packages[''].devDependencies })
    .map((name) => `node_modules/${name}`)
    .every((folder) => JSON.parse(read(`${folder}/package.json`) ?? '{}').version === packages[folder].version);
}

function filesUnder(folder) {
  return readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? filesUnder(`${folder}/${entry.name}`) : `${folder}/${entry.name}`,
  );
}

function digestOfSources() {
  const files = ['package.json', 'package-lock.json', 'tsconfig.json', ...['src', 'signatures'].flatMap(filesUnder)];
  const hash = createHash('sha256');
  for (const file of files) hash.update(`${file}\0${read(file)}\0`);
  return hash.digest('hex');
}

/** Says nothing unless it fails, and leaves standard input and output to the report. */
function run(command, args, options) {
  const { status, stdout, stderr, error } = spawnSync(command, args, { cwd: root, encoding: 'utf8', ...options });
  if (status === 0) return;
  console.error(error?.message ?? (stdout + stderr).trimEnd());
  process.exit(2);
}

if (!isInstalled()) {
  console.error('Installing dependencies...');
  // The settings of an outer `npm install --global` or `npm pack --dry-run` are inherited, and must not apply here.
  run('npm ci --include=dev --ignore-scripts --no-audit --no-global --no-dry-run --loglevel=error', [], {
    shell: true,
  });
}
const digest = digestOfSources();
if (process.env.npm_lifecycle_event === 'build' || read('dist/.sources') !== digest) {
  run(process.execPath, ['--import', 'tsx', 'src/build/build.ts', digest]);
}
