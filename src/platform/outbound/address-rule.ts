import ipaddr from 'ipaddr.js';

/** Whether the server may connect to this IP address for a user: if it is public, or the operator has listed it. */
export function mayConnectTo(address: string, allowedRanges: readonly string[]): boolean {
  if (!ipaddr.isValid(address)) return false;
  // An IPv4 address written in IPv6 form is judged as the former.
  const ip = ipaddr.process(address);
  const isListed = allowedRanges
    .map((range) => ipaddr.parseCIDR(range))
    .some(([base, bits]) => base.kind() === ip.kind() && ip.match(base, bits));
  // Of IPv6, only 2000::/3 is global. The rest has old ways of wrapping an IPv4 address.
  return isListed || (ip.range() === 'unicast' && (ip.kind() === 'ipv4' || ip.match(ipaddr.parse('2000::'), 3)));
}
