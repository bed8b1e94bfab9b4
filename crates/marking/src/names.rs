//! Names and ids, in the forms in which they are compared.

use unicode_normalization::UnicodeNormalization;

/// Some platforms leave these out of a name, and keyboards differ in which one they type.
const APOSTROPHES: [char; 6] = ['\'', '’', '‘', 'ʼ', '`', '´'];

/// How many people a message names.
const LISTED: usize = 3;

/// An id without its letter case, Brightspace's `#`, or the zeros that a spreadsheet drops.
pub fn id_key(text: &str) -> String {
    let id = text.trim().trim_start_matches('#').nfc().collect::<String>().to_lowercase();
    if is_number(&id) { format!("{:0>1}", id.trim_start_matches('0')) } else { id }
}

/// The words of a name, in lower case. Accents stay, since they tell Möller from Müller.
pub fn words(name: &str) -> Vec<String> {
    let name = name.replace(APOSTROPHES, "").nfc().collect::<String>().to_lowercase();
    let words = name.split(|c: char| !c.is_alphanumeric());
    words.filter(|word| !word.is_empty()).map(String::from).collect()
}

/// Those words in a fixed order, so that “Lovelace, Ada” is “Ada Lovelace”.
pub fn name_key(name: &str) -> String {
    let mut words = words(name);
    words.sort_unstable();
    words.join(" ")
}

/// The letters and digits of `text` that are left in ASCII once its accents are off.
pub fn unaccented(text: &str) -> String {
    text.nfd().filter(char::is_ascii_alphanumeric).collect::<String>().to_lowercase()
}

pub fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether `text` is a number that may as well be a mark, a week or a group.
pub fn is_small_number(text: &str) -> bool {
    is_number(text) && text.parse::<u32>().is_ok_and(|number| number <= 100)
}

/// What an email address has before its `@`.
pub fn login_of(text: &str) -> Option<&str> {
    let (login, host) = text.split_once('@')?;
    (!text.contains(char::is_whitespace) && host.contains('.')).then_some(login)
}

/// Whether `text` is an address, or is written as a full name is. That never gives a mark: it only
/// keeps a stranger's work from being taken for work without a name.
pub fn looks_like_person(text: &str) -> bool {
    let words: Vec<&str> = text.split([' ', ',']).filter(|word| !word.is_empty()).collect();
    let is_capital =
        |word: &&str| word.starts_with(|c: char| c.is_alphabetic() && !c.is_lowercase());
    let is_name = (2..=4).contains(&words.len())
        && [words.first(), words.last()].into_iter().flatten().all(is_capital)
        && !text.contains(char::is_numeric);
    is_name || login_of(text).is_some()
}

/// Whether the name of the file at `path` has one of these `endings`, in any letter case.
pub fn has_ending(path: &str, endings: &[&str]) -> bool {
    let path = path.to_lowercase();
    endings.iter().any(|ending| path.ends_with(ending))
}

/// The first few of `names` with `word` between them, if there are any.
pub fn listed<'a>(mut names: impl Iterator<Item = &'a str>, word: &str) -> Option<String> {
    let mut first: Vec<&str> = names.by_ref().take(LISTED).collect();
    first.extend(names.next().map(|_| "others"));
    (!first.is_empty()).then(|| first.join(&format!(" {word} ")))
}

#[test]
fn one_name_is_written_in_many_ways() {
    for (one, other) in [("Bo O'Elm", "OELM, Bo"), ("Bo O’Elm", "bo_oelm"), ("Zoë", "Zoe\u{308}")]
    {
        assert_eq!(name_key(one), name_key(other));
    }
    assert_ne!(name_key("Jan Möller"), name_key("Jan Müller"));
    assert_eq!(["#AOak ", "00420", "0"].map(id_key), ["aoak", "420", "0"]);
}
