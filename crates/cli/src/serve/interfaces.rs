//! The addresses at which other machines can reach this one.

use std::io;
use std::net::{IpAddr, Ipv4Addr};

/// How the interfaces of containers, virtual machines and VPNs are usually named, in lower case.
/// A match only lowers an address's rank, since a class may really be on such a network.
const VIRTUAL_PREFIXES: &str = "br- bridge cni docker lxc lxd podman tailscale tap tun utun vboxnet \
                                veth virbr virtualbox vmnet vmware wg zt";

pub struct Interface {
    pub name: String,
    pub address: Ipv4Addr,
    is_up: bool,
}

impl Interface {
    fn is_virtual(&self) -> bool {
        let name = self.name.to_lowercase();
        VIRTUAL_PREFIXES.split(' ').any(|prefix| name.starts_with(prefix))
    }
}

/// Lists this machine's usable IPv4 interfaces. The likeliest to be a classroom's comes first.
pub fn usable() -> io::Result<Vec<Interface>> {
    let all = if_addrs::get_if_addrs()?.into_iter().filter_map(|interface| {
        let IpAddr::V4(address) = interface.ip() else { return None };
        Some(Interface { is_up: interface.is_oper_up(), name: interface.name, address })
    });
    Ok(filter_and_rank(all.collect()))
}

fn filter_and_rank(mut interfaces: Vec<Interface>) -> Vec<Interface> {
    interfaces.retain(|interface| interface.is_up && !interface.address.is_loopback());
    // A link-local address is all that a machine gets on a switch with no router.
    interfaces.sort_by_key(|interface| {
        (interface.is_virtual(), interface.address.is_link_local(), !interface.address.is_private())
    });
    interfaces
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ranked_names(interfaces: &[(&str, [u8; 4], bool)]) -> Vec<String> {
        let interfaces = (interfaces.iter()).map(|&(name, address, is_up)| Interface {
            name: name.into(),
            address: address.into(),
            is_up,
        });
        filter_and_rank(interfaces.collect()).into_iter().map(|interface| interface.name).collect()
    }

    #[test]
    fn a_physical_private_address_ranks_first() {
        let names = ranked_names(&[
            ("docker0", [172, 17, 0, 1], true),
            ("vEthernet (WSL)", [172, 20, 0, 1], true),
            ("eth1", [169, 254, 3, 4], true),
            ("eth0", [203, 0, 113, 5], true),
            ("wlan0", [192, 168, 1, 20], true),
        ]);
        assert_eq!(names, ["wlan0", "eth0", "eth1", "docker0", "vEthernet (WSL)"]);
    }

    #[test]
    fn loopback_and_disconnected_interfaces_are_left_out() {
        let names = ranked_names(&[
            ("lo", [127, 0, 0, 1], true),
            ("eth0", [10, 0, 0, 2], false),
            ("wlan0", [10, 0, 1, 2], true),
        ]);
        assert_eq!(names, ["wlan0"]);
    }
}
