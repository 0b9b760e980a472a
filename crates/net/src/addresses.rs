//! The addresses at which the others in a home can reach this device.

use std::collections::BTreeSet;
use std::net::{IpAddr, Ipv4Addr};

/// How the names of mobile data, tunnels and virtual machines' networks begin. No guest is on those.
const ELSEWHERE: [&str; 18] = [
    "rmnet",
    "ccmni",
    "seth_",
    "sipa_",
    "vboxnet",
    "vmnet",
    "VirtualBox",
    "VMware",
    "v4-",
    "clat",
    "tun",
    "utun",
    "wg",
    "docker",
    "br-",
    "veth",
    "virbr",
    "vEthernet",
];
/// How the names of a phone's hotspot begin. One that is on is where the guests are.
const HOTSPOT: [&str; 4] = ["ap", "swlan", "softap", "wlan1"];

/// VirtualBox's, whose adapter Windows may call "Ethernet 2".
const VIRTUAL_BOX: [u8; 3] = [192, 168, 56];

/// This device's addresses on a hotspot, Wi-Fi or wired network, the likeliest first.
pub fn home_addresses() -> Vec<Ipv4Addr> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    ranked(interfaces.iter().map(|interface| (interface.name.as_str(), interface.ip())))
}

fn ranked<'a>(interfaces: impl Iterator<Item = (&'a str, IpAddr)>) -> Vec<Ipv4Addr> {
    let is_among = |name: &str, starts: &[&str]| starts.iter().any(|start| name.starts_with(start));
    let usable = interfaces.filter_map(|(name, address)| match address {
        IpAddr::V4(address) if address.is_private() && !is_among(name, &ELSEWHERE) => {
            let octets = address.octets();
            Some((
                !is_among(name, &HOTSPOT),
                octets.starts_with(&VIRTUAL_BOX),
                octets[0] != 192,
                address,
            ))
        }
        _ => None,
    });
    usable.collect::<BTreeSet<_>>().into_iter().map(|(.., address)| address).collect()
}

#[cfg(test)]
mod tests {
    fn ranked(interfaces: &[(&str, &str)]) -> Vec<String> {
        let parsed = interfaces.iter().map(|(name, address)| (*name, address.parse().unwrap()));
        super::ranked(parsed).iter().map(ToString::to_string).collect()
    }

    #[test]
    fn a_hotspot_comes_before_wifi_and_mobile_data_is_never_offered() {
        let data =
            ["rmnet_data0", "seth_lte0", "sipa_eth1", "docker0"].map(|name| (name, "10.4.0.9"));
        assert!(
            ranked(&data).is_empty()
                && ranked(&[("lo", "127.0.0.1"), ("eth0", "fd00::1")]).is_empty()
        );
        let all = [
            ("ap0", "10.88.0.1"),
            ("Wi-Fi", "192.168.68.7"),
            ("eth0", "10.0.0.2"),
            ("Ethernet 2", "192.168.56.1"),
        ];
        assert_eq!(ranked(&[all[3], all[2], all[1], all[0]]), all.map(|(_, address)| address));
    }
}
