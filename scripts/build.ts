// Compiles the server with Nest, then bundles it and the CLI into build/. The package has no runtime dependencies.
import { hash } from 'node:crypto';
import { appendFileSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build, type BuildOptions, type Metafile, type Plugin } from 'esbuild';
import { execa } from 'execa';
import { licencesOf } from './licences.js';
import { inOneByteCharacters, withoutClosureNames, withSteadySpreads } from './v8-fitting.js';

const COMMON: BuildOptions = {
  bundle: true,
  platform: 'node',
  target: 'node20',
  metafile: true,
  logLevel: 'warning',
  legalComments: 'none',
};

/** Optional companions of our libraries, which they load only for features that we do not use. */
const UNUSED = [
  '@nestjs/microservices',
  '@nestjs/platform-express',
  '@nestjs/platform-socket.io',
  'class-transformer',
  '@fastify/view',
  'bufferutil',
  'utf-8-validate',
  'pg-native',
  'typescript',
];

const ES_MODULE: BuildOptions = {
  ...COMMON,
  format: 'esm',
  keepNames: true,
  external: UNUSED,
  banner: {
    js: `import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url), __filename = import.meta.filename, __dirname = import.meta.dirname;`,
  },
};

const compiledServer: Plugin = {
  name: 'compiled-server',
  setup(bundler) {
    // esbuild emits no decorator metadata, so the server comes from the output of `nest build`.
    bundler.onResolve({ filter: /\/src\/main\.js$/ }, ({ importer }) =>
      importer.includes('node_modules') ? undefined : { path: resolve('dist/src/main.js') },
    );
    bundler.onLoad({ filter: /dist.src.*\.js$/ }, ({ path }) =>
      path.startsWith(resolve('dist')) ? { contents: withSteadySpreads(readFileSync(path, 'utf8')) } : undefined,
    );
    bundler.onLoad({ filter: /pg-format.lib.index\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replace(`__dirname + '/reserved.js'`, `'./reserved.js'`),
    }));
  },
};

async function bundleCli(): Promise<Metafile | undefined> {
  const files = readdirSync('cli/src/commands', { recursive: true, encoding: 'utf8' }).filter((file) =>
    file.endsWith('.ts'),
  );
  const ids = files.map((file) => file.slice(0, -'.ts'.length).replaceAll('/', ':')).sort();
  const commit = await execa('git', ['log', '-1', '--format=%h %cI'], { reject: false });
  const [shortHash = 'unknown', date = 'unknown'] = commit.failed || !commit.stdout ? [] : commit.stdout.split(' ');
  const outfile = 'build/cli.cjs';
  const { metafile } = await build({
    ...COMMON,
    entryPoints: ['cli/src/main.ts'],
    outfile,
    format: 'cjs',
    minifyWhitespace: true,
    external: UNUSED,
    // Code from V8's cache cannot use `import()`.
    supported: { 'dynamic-import': false },
    define: { COMMAND_IDS: JSON.stringify(ids), BUILD: JSON.stringify({ commit: shortHash, date }) },
  });
  appendFileSync(outfile, `// ${hash('sha256', readFileSync(outfile)).slice(0, 16)}\n`);
  return metafile;
}

await execa('nest', ['build'], { preferLocal: true, stdio: ['ignore', 2, 2], reject: false }).then(({ failed }) => {
  if (failed || !existsSync('dist/src/main.js')) process.exit(1);
});
// The web app has a build of its own.
for (const name of existsSync('build') ? readdirSync('build') : [])
  if (name !== 'web') rmSync(join('build', name), { recursive: true });
const metafiles = await Promise.all([
  bundleCli(),
  ...['daemon', 'mcp'].map((name) =>
    build({ ...ES_MODULE, entryPoints: [`cli/src/${name}/index.ts`], outfile: `build/${name}.mjs` }).then(
      ({ metafile }) => metafile,
    ),
  ),
  build({
    ...ES_MODULE,
    entryPoints: ['cli/src/operator/index.ts'],
    outfile: 'build/server.mjs',
    minifyWhitespace: true,
    lineLimit: 200,
    plugins: [compiledServer],
  }).then(({ metafile }) => metafile),
]);
writeFileSync('build/server.mjs', inOneByteCharacters(withoutClosureNames(readFileSync('build/server.mjs', 'utf8'))));
writeFileSync('build/LICENSES.txt', licencesOf(metafiles.flatMap((metafile) => Object.keys(metafile?.inputs ?? {}))));
// The first command to run fills the CLI's code cache. Help would put every command in it, and slow all later starts.
await execa(process.execPath, ['cli/bin/multica', 'issue', 'get'], { reject: false });
