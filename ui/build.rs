//! Compiles the screens and bundles their translations.

use slint_build::{CompilerConfiguration, DefaultTranslationContext};

fn main() -> Result<(), slint_build::CompileError> {
    let configuration = CompilerConfiguration::new()
        .with_style("fluent".into())
        .with_bundled_translations("../assets/translations")
        .with_default_translation_context(DefaultTranslationContext::None);
    slint_build::compile_with_config("app.slint", configuration)
}
