// npm runs a script in the package's folder; the paths given to `npm start` are relative to where the user stands.
await import('./ready.mjs');
process.chdir(process.env.INIT_CWD ?? '.');
await import('../../dist/cli.js');
