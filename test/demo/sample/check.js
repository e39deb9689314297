import assert from 'node:assert';
import { greet } from './greet.js';

assert.equal(greet('Ada'), 'Hello, Ada!');
assert.equal(greet(), 'Hello, world!');
console.log('2 checks passed');
