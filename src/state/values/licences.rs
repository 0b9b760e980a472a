//! The third-party notices, cut into pieces that a phone's dialog can show.

/// What `scripts/notices` puts before each heading.
const HEADING: &str = "\n======== ";
const MOST_PARAGRAPHS: usize = 80;

#[derive(Clone, Debug, PartialEq)]
pub struct Licence {
    /// What the text is about: a font, or the libraries that share a licence.
    pub subject: String,
    pub text: String,
}

impl Licence {
    pub fn all(notices: &str) -> Vec<Licence> {
        let mut all = Vec::new();
        for section in notices.split(HEADING) {
            let (subject, text) = section.split_once('\n').unwrap_or((section, ""));
            all.extend(paragraphs(text).chunks(MOST_PARAGRAPHS).map(|paragraphs| Licence {
                subject: subject.into(),
                text: paragraphs.join("\n\n"),
            }));
        }
        all
    }
}

/// Licences come wrapped for a wide screen. A blank line, a rule or a dash begins a paragraph.
fn paragraphs(text: &str) -> Vec<String> {
    let is_rule = |line: &str| line.chars().all(|mark| "-=*".contains(mark));
    let lines = text.lines().map(str::trim).map(|line| if is_rule(line) { "" } else { line });
    let lines: Vec<_> = lines.collect();
    let runs = lines.chunk_by(|_, next| !next.is_empty() && !next.starts_with("- "));
    runs.map(|run| run.join(" ").trim().to_owned()).filter(|run| !run.is_empty()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_word_is_lost_and_lines_are_joined() {
        let notices = include_str!("../../../assets/notices.txt");
        let all = Licence::all(notices);
        let shown = all.iter().flat_map(|notice| notice.text.split_whitespace());
        let bodies = notices.lines().skip(1).filter(|line| !line.starts_with(&HEADING[1..]));
        let is_word = |word: &&str| word.contains(char::is_alphanumeric);
        assert!(shown.filter(is_word).eq(bodies.flat_map(str::split_whitespace).filter(is_word)));
        assert_eq!(paragraphs("\n a\n b\n---\n\nc\n- d\n- e"), ["a b", "c", "- d", "- e"]);
    }
}
