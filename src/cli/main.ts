import { checkSignatures } from '../match/check-signatures.ts';

const [first, , third] = process.argv.slice(2);
if (first === 'signatures') {
  const checks = await checkSignatures(third ?? 'signatures');
  const faults = checks.flatMap((check) => check.faults);
  console.log([...faults, `${checks.length} signatures, ${faults.length} faults`].join('\n'));
  process.exitCode = faults.length > 0 ? 1 : 0;
}
