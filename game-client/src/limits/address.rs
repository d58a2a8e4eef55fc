//! What counts as one address.

use std::net::{IpAddr, Ipv6Addr};

/// One IPv6 machine has a whole /64 to choose its address from.
pub fn network_of(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        IpAddr::V4(address) => address.into(),
    }
}
