// uvu exits 0 when no test ran, and prints no failure count; this wrapper closes both gaps.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { stripVTControlCharacters } from 'node:util';
import glob from 'fast-glob';

const filter = process.argv[2] ?? '';
const files = glob.sync('**/*.test.ts', { cwd: 'test' }).filter((file) => file.includes(filter));
const unsound = files.filter((file) => {
  const source = readFileSync(`test/${file}`, 'utf8');
  return !/\.run\(\)/.test(source) || /\.only\(/.test(source);
});
for (const file of unsound) console.error(`test/${file} must call run() and must not call only()`);

const uvu = spawn(
  process.execPath,
  ['--import', 'tsx', 'node_modules/uvu/bin.js', 'test', `${filter}.*\\.test\\.ts$`],
  {
    stdio: ['ignore', 'pipe', 'inherit'],
  },
);
let output = '';
uvu.stdout.on('data', (chunk) => {
  output += chunk;
  process.stdout.write(chunk);
});
const [status] = await once(uvu, 'close');

const figure = (name) =>
  Number(new RegExp(`^ *${name}: +(\\d+)`, 'm').exec(stripVTControlCharacters(output))?.[1] ?? 0);
const passed = figure('Passed');
const skipped = figure('Skipped');
const failed = Math.max(figure('Total') - passed + unsound.length, status === 0 ? 0 : 1);
if (passed + failed === 0) console.error('No test ran.');
console.log(`${passed} passed, ${failed} failed${skipped > 0 ? `, ${skipped} skipped` : ''}`);
process.exit(passed > 0 && failed === 0 ? 0 : 1);
