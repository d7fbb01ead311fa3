import { expect } from 'chai';
import { httpUrl, networkAddresses } from '../../src/relay/addresses.ts';

const v4 = (address, internal = false) => [{ address, family: 'IPv4', internal }];

describe('the address for phones', () => {
  it('is the Wi-Fi’s, ahead of cables, VPNs and virtual machines', () => {
    const interfaces = {
      lo: v4('127.0.0.1', true),
      docker0: v4('172.17.0.1'),
      'Ethernet 2': v4('192.168.56.1'),
      'Ethernet 3': v4('169.254.3.4'),
      tailscale0: v4('100.64.0.7'),
      eth1: v4('203.0.113.9'),
      eth0: v4('10.0.0.5'),
      'Wi-Fi': [{ address: 'fe80::1', family: 'IPv6', internal: false }, ...v4('192.168.1.20')],
    };
    expect(networkAddresses(interfaces)).to.eql([
      ...['192.168.1.20', '10.0.0.5', '203.0.113.9'],
      ...['172.17.0.1', '192.168.56.1', '100.64.0.7'],
    ]);
  });

  it('does not exist on a computer with no network', () => {
    expect(networkAddresses({ lo: v4('127.0.0.1', true), eth0: undefined })).to.eql([]);
  });

  it('puts an IPv6 address in brackets', () => {
    expect(httpUrl('fd00::5', 4173)).to.equal('http://[fd00::5]:4173/');
  });
});
