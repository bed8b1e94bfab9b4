/// The words of `text`, which spaces, commas, semicolons, bars, quotes and brackets divide.
pub fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    let divides = |c: char| c.is_ascii_whitespace() || ",;|\"'`()[]{}".contains(c);
    text.split(divides).filter(|word| !word.is_empty())
}

/// Whether `line` has three letters in a row or a letter beyond ASCII, as nearly every title has.
pub fn has_word(line: &str) -> bool {
    let is_foreign = |c: char| matches!(c, 'À'..'\u{2000}' | '\u{3040}'..='\u{d7ff}');
    line.as_bytes().windows(3).any(|run| run.iter().all(u8::is_ascii_alphabetic))
        || line.contains(is_foreign)
}

/// Reads `2,3`.
pub(crate) fn pair<T: std::str::FromStr>(text: &str) -> Option<(T, T)> {
    let (first, second) = text.split_once(',')?;
    Some((first.parse().ok()?, second.parse().ok()?))
}
