import { readdirSync, readFileSync } from 'node:fs';
import { eventually } from '../../support/scratch.js';
import { Browser } from '../../web/support/browser.js';
import { ownerOf, type Site } from './site.js';

const LOADS = 3;
const QUIET_MS = 250;
const PATIENCE_MS = 15_000;

const VARIANTS = [
  'issues?view=list',
  'issues?view=list&sort=updated_at',
  'issues?view=list&sort=priority',
  'issues?priority=urgent',
  'issues?q=login',
  'my-issues?whose=created',
  'usage?days=90',
];

/** Runs in the page. When the last answer came, once the page has drawn its heading and stopped asking. */
const SETTLE = `(async () => {
  const asked = () => performance.getEntriesByType('resource').filter(({ name }) => name.includes('/api/'));
  const last = () => Math.max(window.drawnAt ?? Infinity, ...asked().map(({ responseEnd }) => responseEnd));
  while (window.unanswered > 0 || performance.now() - last() < ${QUIET_MS}) {
    if (performance.now() > ${PATIENCE_MS}) return { ms: performance.now(), note: 'it did not settle' };
    await new Promise((next) => setTimeout(next, 50));
  }
  return { ms: last(), bytes: asked().reduce((sum, { decodedBodySize }) => sum + decodedBodySize, 0) };
})()`;

const WATCH = `{
  const send = fetch;
  window.unanswered = 0;
  window.fetch = (...request) => (window.unanswered++, send(...request).finally(() => window.unanswered--));
  const check = () => document.querySelector('h1') && !document.querySelector('[aria-busy=true]')
    ? (window.drawnAt = performance.now())
    : requestAnimationFrame(check);
  check();
}`;

/** Every path that a feature declares. Those within a workspace have no slash in front. */
function declaredPaths() {
  const prefixes = { pages: '', settings: 'settings/' };
  return readdirSync('web/src/features', { recursive: true, encoding: 'utf8' })
    .filter((file) => /feature\.tsx?$/.test(file))
    .flatMap((file) => readFileSync(`web/src/features/${file}`, 'utf8').split(/^ {2}(?=\w+: )/m))
    .flatMap((list) =>
      [...list.matchAll(/\bpath: '(.*?)'/g)].map(([, path]) => (prefixes[list.split(':')[0]] ?? '/') + path),
    );
}

/** Loads each page with a warm cache. */
export async function* timeScreens(site: Site) {
  const { world, landmarks, meter } = site;
  const owner = ownerOf(site);
  const [chat] = await world.sql('SELECT id FROM chats LIMIT 1');
  const subjects = {
    issues: landmarks.issue,
    agents: landmarks.agent,
    autopilots: landmarks.autopilot,
    projects: landmarks.project,
    squads: landmarks.squad,
    chats: chat,
    skills: await owner.post('/api/skills', { name: 'Release' }),
    '/invite': await owner.post(`/api/workspaces/${landmarks.workspace.id}/members`, { email: 'guest@example.com' }),
  };
  const browser = new Browser(world);
  await browser.start();
  try {
    const page = await browser.signedIn(owner);
    // Watching for outside requests turns the browser's cache off.
    await page.context().unrouteAll();
    await page.addInitScript(WATCH);
    for (const pattern of [...declaredPaths(), ...VARIANTS]) {
      const path = pattern.replace(/^(.*)\/:.*/, (_all, parent) => `${parent}/${subjects[parent].id}`);
      const name = path.startsWith('/') ? pattern : `/{slug}/${pattern}`;
      if (!meter.wants(name)) continue;
      yield await meter.medianOf(LOADS, async () => {
        await page.goto('about:blank');
        return meter.once(name, async () => {
          await page.goto(path.startsWith('/') ? path : `/${landmarks.workspace.slug}/${path}`);
          // The sign-in pages send on someone who is signed in.
          return eventually(() => page.evaluate<object>(SETTLE));
        });
      });
    }
  } finally {
    await browser.stop();
  }
}
