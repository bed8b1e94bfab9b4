//! How a text falls into words, and which spellings count as the same word.
//!
//! A few plain rules cover the page's languages. Unicode's own tables would cost too many bytes.

/// One word of a typed line or of a phrase.
#[derive(Debug)]
pub(super) struct Word {
    /// As a refusal quotes it.
    pub typed: String,
    /// As it is compared.
    pub folded: String,
    /// Whether nothing stands between it and the word before, as in Chinese.
    pub is_joined: bool,
}

impl Word {
    pub fn is(&self, other: &Self) -> bool {
        self.folded == other.folded
    }
}

pub(super) fn words(text: &str) -> Vec<Word> {
    let text = text.to_lowercase();
    let text = String::from_iter(text.chars().filter(|&c| !is_invisible(c)).map(plain_form));
    let mut words = Vec::new();
    for run in text.split(is_punctuation).flat_map(without_dashes) {
        let signs = Vec::from_iter(run.trim_matches('\'').chars());
        for (at, word) in signs.chunk_by(|&a, &b| !is_boundary(a, b)).enumerate() {
            let typed = String::from_iter(word);
            let folded = fold(typed.trim_start_matches('-'));
            if !folded.is_empty() {
                words.push(Word { typed, folded, is_joined: at > 0 });
            }
        }
    }
    words
}

/// Whether `c` only steers the direction or the joining of text.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{61C}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// The ASCII sign for a full-width one, or for a curly apostrophe.
fn plain_form(c: char) -> char {
    match c {
        '！'..='～' => shifted(c, '！', b'!'),
        '’' => '\'',
        _ => c,
    }
}

/// The sign that is as far after `ascii` as `c` is after `first`.
fn shifted(c: char, first: char, ascii: u8) -> char {
    char::from(ascii + (c as u32 - first as u32) as u8)
}

/// Whether `c` only divides words. Any other sign is part of one, and so is refused.
fn is_punctuation(c: char) -> bool {
    let is_ascii = c.is_ascii_punctuation() && c != '\'' && c != '-';
    is_ascii || c.is_whitespace() || "“”„‘‚«»‹›–—…¿¡。、「」《》،؛؟".contains(c)
}

/// The parts of `1-2`. A minus sign stays, lest its number be taken for another.
fn without_dashes(run: &str) -> Vec<&str> {
    match run.rfind('-') {
        Some(0) => vec![run],
        _ => run.split('-').collect(),
    }
}

/// Whether a word ends between two signs. Each Han character is a word, and Arabic writes its
/// shortest words against a number.
fn is_boundary(a: char, b: char) -> bool {
    let is_han = |c| matches!(c, '〇' | '\u{3400}'..='\u{9FFF}');
    let is_arabic = |c| matches!(c, '\u{621}'..='\u{652}');
    is_han(a) || is_han(b) || is_arabic(a) && b.is_numeric() || a.is_numeric() && is_arabic(b)
}

/// A `word` in lower case, without accents, and with ASCII digits.
fn fold(word: &str) -> String {
    // Accents that are signs of their own, tatweel, and Arabic's vowel marks.
    let is_mark = |c: &char| matches!(c, '\u{300}'..='\u{36F}' | '\u{640}' | '\u{64B}'..='\u{65F}' | '\u{670}');
    let letter = |c| match c {
        'à'..='å' => 'a',
        'ç' => 'c',
        'è'..='ë' => 'e',
        'ì'..='ï' => 'i',
        'ñ' => 'n',
        'ò'..='ö' => 'o',
        'ù'..='ü' => 'u',
        // The forms of alef, and the last letters that are often typed for each other.
        '\u{622}' | '\u{623}' | '\u{625}' | '\u{671}' => '\u{627}',
        '\u{649}' | '\u{6CC}' => '\u{64A}',
        '\u{629}' => '\u{647}',
        // Arabic-Indic digits, and Persian ones.
        '\u{660}'..='\u{669}' => shifted(c, '\u{660}', b'0'),
        '\u{6F0}'..='\u{6F9}' => shifted(c, '\u{6F0}', b'0'),
        _ => c,
    };
    let word = word.replace('ß', "ss").replace('œ', "oe");
    word.chars().filter(|c| !is_mark(c)).map(letter).collect()
}

#[test]
fn spellings_of_a_word_are_folded_into_one() {
    for (text, folded) in [
        ("„ZURÜCK“, zuru\u{308}ck! Weiß", "zuruck zuruck weiss"),
        ("¿Dónde está? « Nœud »", "donde esta noeud"),
        ("第３行，第12列。Ａ箱", "第 3 行 第 12 列 a 箱"),
        ("أَيْنَ، إلـــى؟ \u{200F}٣ و۴", "اين الي 3 و 4"),
        ("What’s 1-2 'row3' ٢٫٥", "what's 1 2 row3 2٫5"),
    ] {
        assert_eq!(Vec::from_iter(words(text).into_iter().map(|it| it.folded)).join(" "), folded);
    }
}
