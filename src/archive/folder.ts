import { readdirSync, readlinkSync, realpathSync, statSync } from 'node:fs';
import { dirname, isAbsolute, relative, resolve, sep } from 'node:path';
import { compareText } from '../collections.ts';
import { type Advance, describeSystemError, type DiskFile } from './disk.ts';
import type { LinkMember, Member } from './member.ts';
import { joinSplitFiles } from './split.ts';

/**
 * Everything under a folder, in a fixed order, without following a link. A glob would miss names with a newline or
 * invalid UTF-8, and would not say which folder it could not read.
 */
export function listFolder(folder: string, advance: Advance): Member[] {
  const root = realpathSync.native(folder);
  const files: DiskFile[] = [];
  const others: Member[] = [];

  const visit = (parent: Buffer, prefix: string): void => {
    // Latin-1 keeps every byte of a name.
    const children = readdirSync(parent, { withFileTypes: true, encoding: 'latin1' });
    for (const child of children.sort((a, b) => compareText(a.name, b.name))) {
      const location = Buffer.concat([parent, Buffer.from(sep + child.name, 'latin1')]);
      const name = prefix + Buffer.from(child.name, 'latin1').toString();
      try {
        if (child.isDirectory()) visit(location, `${name}/`);
        else if (child.isFile()) files.push({ name, location, size: statSync(location).size });
        else if (child.isSymbolicLink()) others.push(link(name, location, root));
        else others.push({ name, problem: 'not opened: a pipe, socket or device' });
      } catch (error) {
        others.push({ name, problem: describeSystemError(error) });
      }
    }
  };
  visit(Buffer.from(root), '');
  return [...joinSplitFiles(files, advance).values(), ...others];
}

function link(name: string, location: Buffer, root: string): LinkMember {
  const target = readlinkSync(location);
  const fromRoot = relative(root, resolve(dirname(location.toString()), target));
  return { name, target, inside: fromRoot.split(sep)[0] !== '..' && !isAbsolute(fromRoot) };
}
