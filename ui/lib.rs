//! The Slint screens.
slint::include_modules!();
