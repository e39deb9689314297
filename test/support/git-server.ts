import { once } from 'node:events';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { dirname, join } from 'node:path';
import { execa } from 'execa';
import { removeDir, scratchDir } from './scratch.js';

/** Serves repositories on a loopback address, with the real `git upload-pack`. */
export class GitServer {
  readonly requests: string[] = [];
  /** If set, every request is sent on to this origin. */
  redirectTo?: string;
  url: string;
  private readonly root = scratchDir('git');
  private readonly server = createServer((request, response) => void this.serve(request, response));

  async start(host = '127.0.0.1') {
    await once(this.server.listen(0, host), 'listening');
    this.url = `http://${host}:${(this.server.address() as AddressInfo).port}`;
  }

  stop() {
    this.server.close();
    removeDir(this.root);
  }

  /** Commits exactly these files on a branch, and gives the repository's URL. `{link}` makes a symbolic link. */
  async publish(name: string, files, branch = 'main') {
    const dir = join(this.root, name);
    await this.git(['init', '-q', '-b', 'main', dir]);
    await this.git(['-C', dir, 'checkout', '-q', '-B', branch]);
    await this.git(['-C', dir, 'rm', '-rq', '--ignore-unmatch', '.']);
    for (const [path, content] of Object.entries<string | Buffer | { link: string }>(files)) {
      mkdirSync(dirname(join(dir, path)), { recursive: true });
      if (typeof content === 'object' && 'link' in content) symlinkSync(content.link, join(dir, path));
      else writeFileSync(join(dir, path), content);
    }
    await this.git(['-C', dir, 'add', '.']);
    await this.git(['-C', dir, '-c', 'user.name=Ada', '-c', 'user.email=ada@example.com', 'commit', '-qm', 'Publish']);
    await this.git(['-C', dir, 'checkout', '-q', 'main']);
    return `${this.url}/team/${name}`;
  }

  private git(args: string[], input?: IncomingMessage) {
    const env = { PATH: process.env.PATH, HOME: this.root, GIT_CONFIG_NOSYSTEM: '1' };
    return execa('git', args, { env, extendEnv: false, encoding: 'buffer', stripFinalNewline: false, input });
  }

  private async serve(request: IncomingMessage, response: ServerResponse) {
    this.requests.push(request.url);
    if (this.redirectTo) return response.writeHead(307, { location: this.redirectTo + request.url }).end();
    const [, name, advertises] = /^\/team\/(\w+)(?:\.git)?\/(?:(info\/refs)|git-upload-pack)/.exec(request.url) ?? [];
    try {
      const flags = advertises ? ['--advertise-refs'] : [];
      const { stdout } = await this.git(['upload-pack', '--stateless-rpc', ...flags, join(this.root, name)], request);
      response.setHeader('content-type', `application/x-git-upload-pack-${advertises ? 'advertisement' : 'result'}`);
      if (advertises) response.write('001e# service=git-upload-pack\n0000');
      return response.end(stdout);
    } catch {
      return response.writeHead(404).end();
    }
  }
}
