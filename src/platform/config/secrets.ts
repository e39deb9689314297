import { createCipheriv, createDecipheriv, hash, randomBytes } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { Config } from './config.js';

const CIPHER = 'aes-256-gcm';
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

/** Encrypts JSON values with the server's key. A sealed value is nonce, tag, then ciphertext. */
@Injectable()
export class Secrets {
  constructor(private readonly config: Config) {}

  seal(value: unknown): Buffer {
    const nonce = randomBytes(NONCE_BYTES);
    const cipher = createCipheriv(CIPHER, this.config.secretKey, nonce);
    const ciphertext = Buffer.concat([cipher.update(JSON.stringify(value)), cipher.final()]);
    return Buffer.concat([nonce, cipher.getAuthTag(), ciphertext]);
  }

  open<T>(sealed: Buffer): T {
    const decipher = createDecipheriv(CIPHER, this.config.secretKey, sealed.subarray(0, NONCE_BYTES));
    decipher.setAuthTag(sealed.subarray(NONCE_BYTES, NONCE_BYTES + TAG_BYTES));
    const plain = Buffer.concat([decipher.update(sealed.subarray(NONCE_BYTES + TAG_BYTES)), decipher.final()]);
    return JSON.parse(plain.toString()) as T;
  }
}

export const newToken = (prefix: 'mul_' | 'mat_'): string => prefix + randomBytes(20).toString('hex');

/** Tokens hold 160 random bits, so a fast hash is enough. */
export const hashToken = (token: string): Buffer => hash('sha256', token, 'buffer');
