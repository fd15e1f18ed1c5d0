import { execFileSync, spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import * as assert from 'uvu/assert';
import { samplePath } from '../samples/harness.ts';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const CLI = `${ROOT}dist/cli.js`;
export const BROKEN = samplePath('hypershift-dump.tar.gz');
export const HEALTHY = samplePath('founding/healthy');
export const QUIET_LOG = 'I0304 09:00:00.000000       1 main.go:10] Started\n';

// These tests run what users run: the build.
execFileSync(process.execPath, [`${ROOT}src/build/ready.mjs`], { stdio: 'inherit' });

export function cli(args, { env = {}, ...options } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], {
    encoding: 'utf8',
    maxBuffer: 1 << 28,
    env: {
      ...process.env,
      ANALYZE_SIGNATURES: '',
      ANALYZE_DEFECTS: '',
      ANALYZE_DEBUG: '',
      NO_COLOR: undefined,
      FORCE_COLOR: undefined,
      ...env,
    },
    ...options,
  });
  return { status, stdout, stderr };
}

export function reportFrom(args, options = {}) {
  const { status, stdout, stderr } = cli(['--format', 'json', ...args], options);
  assert.equal({ status, stderr }, { status: 0, stderr: '' });
  return JSON.parse(stdout);
}

/** The message of a run that must fail with one line and status 2. */
export function complaint(args, options = {}) {
  const { status, stdout, stderr } = cli(args, options);
  assert.equal({ status, stdout }, { status: 2, stdout: '' });
  assert.match(stderr, /^analyze: .*\n$/);
  return stderr.slice('analyze: '.length, -1);
}
