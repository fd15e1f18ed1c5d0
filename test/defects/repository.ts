// Small git repositories with the histories that the importer meets.
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

export function repository(clones, name) {
  const folder = join(clones, name);
  mkdirSync(folder);
  let now = '2025-01-01T12:00:00Z';
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=A', '-c', 'user.email=a@example.com', ...args], {
      cwd: folder,
      encoding: 'utf8',
      stdio: 'pipe',
      env: { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: '1', GIT_AUTHOR_DATE: now, GIT_COMMITTER_DATE: now },
    }).trim();
  git('init', '-b', 'main');

  function commit(day, message, files = {}) {
    now = `${day}T12:00:00Z`;
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), text);
    }
    git('add', '-A');
    git('commit', '--allow-empty', '-m', message);
    return git('rev-parse', 'HEAD');
  }

  /** Merges a pull request of one commit, or of the `commits` given. */
  function merge(
    day,
    branch,
    pr,
    title,
    { head = `dev/topic-${pr}`, files, commits = [[`change ${pr}`, files]] } = {},
  ) {
    git('checkout', '--detach', branch);
    const tip = commits.map(([message, own]) => commit(day, message, own ?? { [`pkg/file${pr}.go`]: message })).at(-1);
    git('checkout', branch);
    git('merge', '--no-ff', tip, '-m', `Merge pull request #${pr} from ${head}\n\n${title}`);
    return git('rev-parse', 'HEAD');
  }
  return { git, commit, merge };
}
