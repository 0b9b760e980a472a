//! The app measured.
fn main() {}
