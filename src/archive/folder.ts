import { type Dirent, readdirSync, readlinkSync, realpathSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, isAbsolute, relative, resolve, sep } from 'node:path';
import type FastGlob from 'fast-glob';
import { type Advance, describeSystemError, type DiskFile } from './disk.ts';
import type { LinkMember, Member } from './member.ts';
import { joinSplitFiles } from './split.ts';

/**
 * A glob misses names with a newline or invalid UTF-8, so fast-glob is shown every name in hexadecimal. That also
 * sorts a folder's content straight after the folder.
 */
function bytesOf(hexPath: string): Buffer {
  return Buffer.from(hexPath.replace(/[/\\]/g, '2f'), 'hex');
}

/** Everything under a folder, in a fixed order, without following a link. */
export function listFolder(folder: string, advance: Advance): Member[] {
  const root = realpathSync.native(folder);
  const top = resolve('/');
  const locationOf = (hexPath: string): Buffer => Buffer.concat([Buffer.from(root + sep), bytesOf(hexPath)]);
  const files: DiskFile[] = [];
  const others: Member[] = [];

  // fast-glob either fails as a whole on an unreadable folder, or does not say that it skipped one.
  const readFolder = (path: string): Dirent[] => {
    const hexPath = path.slice(top.length);
    try {
      const children = readdirSync(locationOf(hexPath), { withFileTypes: true, encoding: 'latin1' });
      for (const child of children) child.name = Buffer.from(child.name, 'latin1').toString('hex');
      return children;
    } catch (error) {
      if (hexPath === '') throw error;
      others.push({ name: bytesOf(hexPath).toString(), problem: describeSystemError(error) });
      return [];
    }
  };
  // Loaded here, because most inputs are no folders.
  const glob = createRequire(import.meta.url)('fast-glob') as typeof FastGlob;
  const entries = glob.sync('**', {
    cwd: top,
    fs: { readdirSync: readFolder as unknown as FastGlob.FileSystemAdapter['readdirSync'] },
    followSymbolicLinks: false,
    onlyFiles: false,
    objectMode: true,
  });

  for (const { path, dirent } of entries.sort((a, b) => (a.path < b.path ? -1 : 1))) {
    const [name, location] = [bytesOf(path).toString(), locationOf(path)];
    try {
      if (dirent.isFile()) files.push({ name, location, size: statSync(location).size });
      else if (dirent.isSymbolicLink()) others.push(link(name, location, root));
      else if (!dirent.isDirectory()) others.push({ name, problem: 'not opened: a pipe, socket or device' });
    } catch (error) {
      others.push({ name, problem: describeSystemError(error) });
    }
  }
  return [...joinSplitFiles(files, advance).values(), ...others];
}

function link(name: string, location: Buffer, root: string): LinkMember {
  const target = readlinkSync(location);
  const fromRoot = relative(root, resolve(dirname(location.toString()), target));
  return { name, target, inside: fromRoot.split(sep)[0] !== '..' && !isAbsolute(fromRoot) };
}
