//! The privacy policy. `scripts/web` makes the site's page from the same two files.

use crate::view::entries::pictured;
use crate::view::page::{Page, PageRow};
use crate::words::Language;

pub struct Props<'a> {
    pub policy: &'a str,
}

pub fn policy(language: Language) -> &'static str {
    match language {
        Language::English => include_str!("../../../assets/privacy/en.txt"),
        Language::Vietnamese => include_str!("../../../assets/privacy/vi.txt"),
    }
}

pub fn page(Props { policy }: Props) -> Page {
    let mut sections = policy.split("\n## ");
    let title = sections.next().unwrap_or_default().trim_start_matches('#').trim().into();
    let row = |(heading, text): (&str, &str)| {
        PageRow::note(pictured("", heading.trim().into(), text.trim().into()))
    };
    let rows = sections.filter_map(|section| section.split_once('\n')).map(row).collect();
    Page { title, rows, ..Page::default() }
}
