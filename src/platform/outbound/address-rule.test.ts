import { expect, it } from '@jest/globals';
import { mayConnectTo } from './address-rule.js';

it.each(['8.8.8.8', '172.32.0.1', '2606:4700::1111', '::ffff:8.8.8.8'])('allows the public address %s', (address) =>
  expect(mayConnectTo(address, [])).toBe(true),
);

it.each([
  ['loopback', ['127.0.0.1', '127.255.0.9', '::1', '0.0.0.0', '::']],
  ['private', ['10.0.0.1', '172.16.0.1', '172.31.255.255', '192.168.1.1', '100.64.0.1', 'fd00::1']],
  ['link-local', ['169.254.169.254', 'fe80::1', 'fe80::1%eth0']],
  ['multicast, broadcast and reserved', ['224.0.0.1', '255.255.255.255', '240.0.0.1', '198.18.0.1', 'ff02::1']],
  [
    'wrapped in IPv6',
    ['::ffff:127.0.0.1', '::ffff:a00:1', '::127.0.0.1', '64:ff9b::a00:1', '2002:a00:1::', '2001:0:a00:1::'],
  ],
  ['written another way', ['2130706433', '0x7f.0.0.1', '0177.0.0.1']],
  ['no address at all', ['', 'localhost']],
])('refuses what is %s', (_kind, addresses) =>
  expect(addresses.filter((address) => mayConnectTo(address, []))).toEqual([]),
);

it('allows the listed ranges, and no more', () => {
  const addresses = ['10.1.2.3', '::ffff:10.1.2.3', 'fd00::5', '10.2.0.1', '127.0.0.1', 'fc00::5'];
  expect(addresses.filter((address) => mayConnectTo(address, ['10.1.0.0/16', 'fd00::/8']))).toEqual(
    addresses.slice(0, 3),
  );
});
