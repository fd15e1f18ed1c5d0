import { type Dirent, readdirSync, readlinkSync, realpathSync, statSync } from 'node:fs';
import { dirname, isAbsolute, relative, resolve, sep } from 'node:path';
import { type Advance, describeSystemError, type DiskFile } from './disk.ts';
import type { LinkMember, Member } from './member.ts';
import { joinSplitFiles } from './split.ts';

const SEPARATOR = Buffer.from(sep);

/**
 * Everything under a folder, in a fixed order, without following a link. A glob would not do: it silently misses
 * names with a newline or invalid UTF-8, and cannot say which folder was unreadable.
 */
export function listFolder(folder: string, advance: Advance): Member[] {
  const root = realpathSync.native(folder);
  const files: DiskFile[] = [];
  const others: Member[] = [];

  const add = (name: string, location: Buffer, kind: Dirent): void => {
    try {
      if (kind.isDirectory()) list(`${name}/`, location);
      else if (kind.isFile()) files.push({ name, location, size: statSync(location).size });
      else if (kind.isSymbolicLink()) others.push(link(name, location, root));
      else others.push({ name, problem: 'not opened: a pipe, socket or device' });
    } catch (error) {
      others.push({ name, problem: describeSystemError(error) });
    }
  };
  const list = (prefix: string, location: Buffer): void => {
    // As latin1, a name keeps its exact bytes.
    const children = readdirSync(location, { withFileTypes: true, encoding: 'latin1' });
    for (const child of children.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      const name = Buffer.from(child.name, 'latin1');
      add(prefix + name.toString(), Buffer.concat([location, SEPARATOR, name]), child);
    }
  };

  list('', Buffer.from(root));
  return [...joinSplitFiles(files, advance).values(), ...others];
}

function link(name: string, location: Buffer, root: string): LinkMember {
  const target = readlinkSync(location);
  const fromRoot = relative(root, resolve(dirname(location.toString()), target));
  return { name, target, inside: fromRoot.split(sep)[0] !== '..' && !isAbsolute(fromRoot) };
}
