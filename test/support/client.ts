import request from 'supertest';
import { checkAnswer } from './contract.js';

/** One caller of the API. Every answer is checked against the OpenAPI document. */
export class Client {
  constructor(
    readonly url: string,
    readonly headers: Record<string, string> = {},
  ) {}

  with(headers: Record<string, string>) {
    return new Client(this.url, { ...this.headers, ...headers });
  }

  as(token: string) {
    return this.with({ authorization: `Bearer ${token}` });
  }

  /** The whole response, whatever its status. */
  async send(method: string, path: string, body?) {
    const response = await request(this.url)[method](path).set(this.headers).send(body);
    checkAnswer(method, path, response.status, response.body);
    return response;
  }

  /** For a request that is expected to be refused: its status beside the fields of its error. */
  async refusal(method: string, path: string, body?) {
    const response = await this.send(method, path, body);
    return { ...response.body, status: response.status };
  }

  get = (path: string) => this.succeed('get', path);
  post = (path: string, body?) => this.succeed('post', path, body);
  put = (path: string, body?) => this.succeed('put', path, body);
  patch = (path: string, body?) => this.succeed('patch', path, body);
  delete = (path: string, body?) => this.succeed('delete', path, body);

  private async succeed(method: string, path: string, body?) {
    const response = await this.send(method, path, body);
    if (response.status >= 300) throw new Error(`${method} ${path} answered ${response.status}: ${response.text}`);
    return response.body;
  }
}
