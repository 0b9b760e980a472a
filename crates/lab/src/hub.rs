//! `cangua-lab hub`.

use std::net::{Ipv4Addr, SocketAddr, ToSocketAddrs};
use std::path::PathBuf;

use anyhow::{Context, Result};
use cangua_net::{Hub, Site};

#[derive(clap::Args)]
pub struct Arguments {
    /// An address and a port, or a port on loopback. Port 0 takes any that is free
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:8000", value_parser = address)]
    listen: SocketAddr,
    /// The web version to serve, as scripts/web builds it
    #[arg(long, value_name = "DIR")]
    site: Option<PathBuf>,
}

pub fn run(Arguments { listen, site }: &Arguments) -> Result<()> {
    let site = site.as_ref().map(|folder| {
        Site::folder(folder).with_context(|| format!("{} has no index.html", folder.display()))
    });
    let site = site.transpose()?;
    let has_site = site.is_some();
    let hub = Hub::start(*listen, site).with_context(|| format!("cannot listen on {listen}"))?;
    crate::print(&format!("ws://{}/", hub.address()))?;
    if has_site {
        eprintln!("The game is at http://{}/", hub.address());
    }
    hub.serve_for_ever();
    Ok(())
}

fn address(text: &str) -> Result<SocketAddr> {
    if let Ok(port) = text.trim_start_matches(':').parse() {
        return Ok((Ipv4Addr::LOCALHOST, port).into());
    }
    let found = text.to_socket_addrs().ok().and_then(Iterator::min);
    found.context("an address is like 127.0.0.1:8000, or 0.0.0.0:8000 for every network")
}
