//! The Slint screens. They are a crate of their own so that editing the app does not compile
//! them again.

#[allow(missing_docs, unsafe_code, clippy::todo, reason = "Slint generates this code")]
mod generated {
    slint::include_modules!();
}

pub use generated::*;

/// Each English sentence with its Vietnamese, sorted by the English.
pub static VIETNAMESE: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/vietnamese.rs"));
