//! Compiles the screens, and bundles their translations for both Slint and Rust.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

use slint_build::{CompilerConfiguration, DefaultTranslationContext};

const TRANSLATIONS: &str = "../assets/translations";

fn main() -> Result<(), Box<dyn Error>> {
    let configuration = CompilerConfiguration::new()
        .with_style("fluent".into())
        .with_bundled_translations(TRANSLATIONS)
        .with_default_translation_context(DefaultTranslationContext::None)
        // Tests find controls through it; a release has no use for it.
        .with_debug_info(env::var("PROFILE")? == "debug");
    slint_build::compile_with_config("app.slint", configuration)?;

    check_screens()?;

    let catalogue = format!("{TRANSLATIONS}/vi/LC_MESSAGES/cangua-ui.po");
    println!("cargo:rerun-if-changed={catalogue}");
    let entries = rspolib::pofile(fs::read_to_string(catalogue)?.as_str())?.entries;
    let mut pairs: Vec<_> =
        entries.into_iter().filter_map(|entry| Some((entry.msgid, entry.msgstr?))).collect();
    pairs.sort();
    fs::write(Path::new(&env::var("OUT_DIR")?).join("vietnamese.rs"), format!("&{pairs:?}"))?;
    Ok(())
}

/// Slint does not check that every value of `Screen` is given a component.
fn check_screens() -> Result<(), Box<dyn Error>> {
    let (shell, app) = (fs::read_to_string("shell.slint")?, fs::read_to_string("app.slint")?);
    let names = shell.split("enum Screen {").nth(1).and_then(|rest| rest.split('}').next());
    let mut names = names.ok_or("there is no Screen")?.split([',', ' ', '\n']);
    let is_shown = |name| {
        [':', ' '].iter().any(|end| app.contains(&format!("if screen == Screen.{name}{end}")))
    };
    match names.find(|name| !name.is_empty() && !is_shown(*name)) {
        Some(name) => Err(format!("app.slint shows nothing for Screen.{name}").into()),
        None => Ok(()),
    }
}
