//! The address at which the others in a home can reach this device.

use std::net::{IpAddr, Ipv4Addr};

/// How the names of mobile data, tunnels and containers' bridges begin. No guest is on those.
const ELSEWHERE: [&str; 12] = [
    "rmnet",
    "ccmni",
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

/// This device's address on a hotspot, Wi-Fi or wired network, if it is on one.
pub fn home_address() -> Option<Ipv4Addr> {
    let interfaces = if_addrs::get_if_addrs().ok()?;
    best(interfaces.iter().map(|interface| (interface.name.as_str(), interface.ip())))
}

fn best<'a>(interfaces: impl Iterator<Item = (&'a str, IpAddr)>) -> Option<Ipv4Addr> {
    let is_among = |name: &str, starts: &[&str]| starts.iter().any(|start| name.starts_with(start));
    let usable = interfaces.filter_map(|(name, address)| match address {
        IpAddr::V4(address) if address.is_private() && !is_among(name, &ELSEWHERE) => {
            Some((!is_among(name, &HOTSPOT), address.octets()[0] != 192, address))
        }
        _ => None,
    });
    usable.min().map(|(.., address)| address)
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_hotspot_comes_before_wifi_and_mobile_data_is_never_offered() {
        let best = |interfaces: &[(&'static str, &str)]| {
            let parsed = interfaces.iter().map(|(name, address)| (*name, address.parse().unwrap()));
            super::best(parsed).map(|address| address.to_string())
        };
        let (data, bridge) = (("rmnet_data0", "10.4.0.9"), ("docker0", "172.17.0.1"));
        let (wifi, hotspot) = (("wlan0", "192.168.1.7"), ("ap0", "10.88.0.1"));
        assert_eq!(best(&[("lo", "127.0.0.1"), data, bridge, ("eth0", "fd00::1")]), None);
        assert_eq!(best(&[data, ("eth0", "10.0.0.2"), wifi]).unwrap(), wifi.1);
        assert_eq!(best(&[wifi, hotspot]).unwrap(), hotspot.1);
    }
}
