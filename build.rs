//! Gives the Windows program its icon, and the stack that other systems give it.

use std::env;

/// Windows' 1 MiB may not hold Slint's components in a debug build.
const STACK_BYTES: u32 = 8 << 20;
const ICON: &str = "packaging/cangua.ico";

fn main() {
    println!("cargo::rerun-if-changed={ICON}");
    let target = |part: &str| env::var(format!("CARGO_CFG_TARGET_{part}")).unwrap_or_default();
    if target("OS") != "windows" {
        return;
    }
    match target("ENV").as_str() {
        "msvc" => println!("cargo::rustc-link-arg=/STACK:{STACK_BYTES}"),
        _ => println!("cargo::rustc-link-arg=-Wl,--stack,{STACK_BYTES}"),
    }
    let mut resources = winresource::WindowsResource::new();
    resources.set_icon(ICON).set("ProductName", "Cờ Cá Ngựa").set("FileDescription", "Cờ Cá Ngựa");
    // A type check on another system has no resource compiler, and needs no icon.
    if let Err(error) = resources.compile() {
        println!("cargo::warning=the program will have no icon: {error}");
    }
}
