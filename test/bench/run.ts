// Times whole processes side by side. docs/performance.md gives the method and the figures.
import { existsSync, mkdirSync, mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import yargs from 'yargs';
import { withLogsRepeated, writeArchive } from './archives.ts';
import { buildWithSignatures, builtCatalogue, logLiterals } from './catalogue.ts';
import { generateDump, generatePaste, type Recipe } from './generate/dump.ts';
import { HAS_GNU_TIME, isInstalled, race, type Contender } from './measure.ts';
import { queriesOn } from './queries.ts';

const options = yargs(process.argv.slice(2))
  .usage('npm run bench -- [ARCHIVE.tar.gz | ARCHIVE.tar] [options]\n\nWithout an archive, a dump is generated.')
  .options({
    size: { type: 'number', default: 95, describe: 'Megabytes of logs in the generated dump' },
    sick: { type: 'boolean', default: false, describe: 'Generate mostly errors and signature hits' },
    seed: { type: 'number', default: 7, describe: 'Seed of the generator' },
    repeat: { type: 'number', describe: 'Repeat every .log this many times' },
    objects: { type: 'number', describe: 'Compare with a dump this many times as large, in objects and logs' },
    signatures: { type: 'boolean', describe: 'Compare 200 signatures with 1,000' },
    paste: { type: 'boolean', describe: 'Compare a 10 kB pasted log with `node -e 0`' },
    queries: { type: 'boolean', describe: 'Compare get, logs, events, grep and show with `gzip -dc`' },
    against: { type: 'string', describe: 'Also run the build in this dist folder' },
    runs: { type: 'number', default: 5, describe: 'Turns for each command' },
    dist: { type: 'string', default: 'dist', describe: 'The build to measure' },
    keep: { type: 'string', describe: 'Keep the generated inputs in this folder' },
  })
  .conflicts({ paste: ['objects', 'signatures', 'repeat'], objects: ['signatures', 'repeat'] })
  .strictOptions()
  .version(false)
  .parseSync();

// npm runs a script in the package's folder, wherever it was typed.
const typedPath = (path: string): string => resolve(process.env.INIT_CWD ?? '.', path);
const scratch = mkdtempSync(join(tmpdir(), 'analyze-bench-'));
const inputs = options.keep ? typedPath(options.keep) : scratch;

function analyzing(name: string, input: string, program = join(options.dist, 'cli.js')): Contender {
  return { name, command: [process.execPath, program, input] };
}

async function generated(recipe: Recipe): Promise<string> {
  const path = join(inputs, `${recipe.sick ? 'sick' : 'usual'}-${recipe.scale}x.tar.gz`);
  await writeArchive(path, generateDump(recipe));
  return path;
}

async function chosenArchive(recipe: Recipe): Promise<string> {
  const archive = options._.length > 0 ? typedPath(String(options._[0])) : await generated(recipe);
  if (!existsSync(archive)) throw new Error(`${archive}: no such archive`);
  if (!options.repeat) return archive;
  const path = join(inputs, `logs-${options.repeat}x.tar.gz`);
  await writeArchive(path, withLogsRepeated(archive, options.repeat));
  return path;
}

function unpackAndSearch(archive: string, literals: readonly string[]): Contender[] {
  if (!isInstalled('rg')) {
    console.log('ripgrep is missing (Debian: apt-get install ripgrep), so the ratios are to gzip -dc.');
    return [];
  }
  const [folder, patterns] = [join(scratch, 'unpacked'), join(scratch, 'literals')];
  writeFileSync(patterns, literals.join('\n'));
  // ripgrep exits with 1 when nothing matches.
  const script = 'mkdir "$2" && tar xzf "$1" -C "$2" && { rg -uuu -z -c -F -f "$3" "$2"; [ $? -le 1 ]; }';
  const tidy = (): void => rmSync(folder, { recursive: true, force: true });
  return [{ name: 'tar xzf, then ripgrep', command: ['sh', '-c', script, 'sh', archive, folder, patterns], tidy }];
}

async function chooseContenders(literals: string[]): Promise<Contender[]> {
  const { seed, sick, size, objects } = options;
  if (options.paste) {
    const paste = join(inputs, 'paste.txt');
    writeFileSync(paste, generatePaste(seed, 10_000, literals));
    return [{ name: 'node -e 0', command: [process.execPath, '-e', '0'] }, analyzing('analyze', paste)];
  }
  const recipe = { seed, sick, literals, logBytes: size * 1e6, scale: 1 };
  if (objects) {
    const larger = await generated({ ...recipe, logBytes: recipe.logBytes * objects, scale: objects });
    return [analyzing('analyze', await generated(recipe)), analyzing(`analyze, ${objects} times the input`, larger)];
  }
  const archive = await chosenArchive(recipe);
  console.log(`${archive}: ${(statSync(archive).size / 1e6).toFixed(1)} MB packed`);
  if (options.signatures) {
    return [200, 1000].map((count) =>
      analyzing(`${count} signatures`, archive, buildWithSignatures(options.dist, count, join(scratch, `${count}`))),
    );
  }
  const inflating = { name: 'gzip -dc', command: ['gzip', '-dc', archive] };
  if (options.queries) return [inflating, ...queriesOn(archive, join(options.dist, 'cli.js'), scratch)];
  const { against } = options;
  return [
    ...(archive.endsWith('.tar') ? [] : [...unpackAndSearch(archive, literals), inflating]),
    ...(against ? [analyzing('the other build', archive, join(typedPath(against), 'cli.js'))] : []),
    analyzing('analyze', archive),
  ];
}

try {
  mkdirSync(inputs, { recursive: true });
  const catalogue = builtCatalogue(options.dist);
  const literals = logLiterals(catalogue);
  console.log(`${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.version}`);
  console.log(`${catalogue.length} signatures, ${literals.length} log literals, ${options.runs} runs each`);
  if (!HAS_GNU_TIME) console.log('GNU time is missing (Debian: apt-get install time), so CPU and memory are unknown.');
  console.log(race(await chooseContenders(literals), options.runs));
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 2;
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
