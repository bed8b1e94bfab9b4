//! Tables that are typeset, or drawn with lines.

/// LaTeX's commands that only say how a table looks.
const LOOKS: [&str; 16] = [
    "hline",
    "toprule",
    "midrule",
    "bottomrule",
    "centering",
    "left",
    "right",
    "quad",
    "small",
    "large",
    "text",
    "textbf",
    "texttt",
    "mathbf",
    "mathtt",
    "mathrm",
];

/// A line of LaTeX, with tabs between its cells and a line end after each row.
pub(super) fn untypeset(line: &str) -> String {
    let mut plain = String::new();
    let mut rest = line.trim();
    while let Some((before, after)) = rest.split_once('\\') {
        plain += before;
        let (name, tail) =
            after.split_at(after.bytes().take_while(u8::is_ascii_alphabetic).count());
        rest = tail;
        match (name, tail.chars().next()) {
            ("begin" | "end" | "cline", _) => {
                while let Some(end) = rest.starts_with(['{', '[']).then(|| group_end(rest)) {
                    rest = &rest[end..];
                }
            }
            ("", Some(sign)) => {
                rest = &tail[sign.len_utf8()..];
                plain.push(match sign {
                    '\\' => '\n',
                    '#' | '_' => sign,
                    _ => ' ',
                });
            }
            _ if LOOKS.contains(&name) => {}
            _ => plain += name,
        }
    }
    (plain + rest).replace(['$', '{', '}', '~'], " ").replace('&', "\t")
}

/// Where the argument ends that `text` begins with.
fn group_end(text: &str) -> usize {
    let mut depth = 0;
    let closes = |c| {
        depth += i32::from(matches!(c, '{' | '[')) - i32::from(matches!(c, '}' | ']'));
        depth == 0
    };
    text.find(closes).map_or(text.len(), |at| at + 1)
}

/// `line` with plain characters for those that draw boxes.
pub fn unboxed(line: &str) -> String {
    let plain = |c| match c {
        '│' | '┃' | '║' => '|',
        '─' | '━' | '═' => '=',
        '\u{2500}'..='\u{257f}' => '+',
        _ => c,
    };
    line.chars().map(plain).collect()
}

/// Whether `line` is ruled between rows. Dashes alone may be cells, if `has_dashes`.
pub fn is_rule(line: &str, has_dashes: bool) -> bool {
    let is_joined = line.contains(['+', '=', ':']) || line.matches('|').count() > 2;
    let is_long = line.contains("---") || is_joined && line.contains("--") || line.contains("==");
    let is_drawn = line.chars().all(|c| "-=+|: \t".contains(c));
    is_drawn && (is_long && (is_joined || !has_dashes) || line.contains("+-+"))
}
