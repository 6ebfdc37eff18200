//! Tells a title above a board from a mistyped first row.

use super::chars::{is_separator, lines};

/// Whether a character of board text stands for a cell or a hole.
pub fn is_mark(c: char) -> bool {
    !is_separator(c) && !matches!(c, '/' | '|' | '[' | ']' | '"')
}

/// Whether the line has a word: letters, at least two of them no slip for a symbol or a digit.
pub fn has_word(line: &str, is_symbol: impl Fn(char) -> bool) -> bool {
    let is_foreign = |&c: &char| {
        !"oOlI".contains(c)
            && !is_symbol(c.to_ascii_lowercase())
            && !is_symbol(c.to_ascii_uppercase())
    };
    let two_differ = |letters: &mut dyn Iterator<Item = char>| {
        let mut foreign = letters.filter(is_foreign);
        foreign.next().is_some_and(|first| foreign.any(|other| other != first))
    };
    let mut words = line.split(|c: char| !c.is_alphabetic()).filter(|word| word.len() >= 3);
    words.any(|word| two_differ(&mut word.chars()))
        || two_differ(&mut line.chars().filter(|c| !c.is_ascii() && c.is_alphabetic()))
}

/// The text from the first row of the board on, and the number of lines before it.
///
/// The last line is taken as a sample of the rows. A title has a word, or a letter and a blank line
/// below; but a line as long as a row, and at least half made of cells, is a row.
pub fn skip<'a>(text: &'a str, symbols: &[char]) -> (&'a str, u64) {
    let is_blank = |line: &str| line.chars().all(|c| is_separator(c) || c == '"');
    let body = text.trim_end_matches(|c: char| is_separator(c) || matches!(c, '\n' | '\r' | '"'));
    let last_start = body.rfind(['\n', '\r']).map_or(0, |end| end + 1);
    let last_row = body[last_start..].split(['/', '|']).next().unwrap_or("");
    let is_symbol = |c: char| symbols.contains(&c) || symbols.is_empty() && last_row.contains(c);
    let mut lines = lines(text).peekable();
    while let Some((number, line)) = lines.next() {
        let start = line.as_ptr().addr() - text.as_ptr().addr();
        let is_title = || {
            let apart = lines.peek().is_some_and(|(_, next)| is_blank(next));
            let marks = || line.chars().filter(|&c| is_mark(c));
            let same_length =
                || marks().count() == last_row.chars().filter(|&c| is_mark(c)).count();
            let cells = || {
                marks()
                    .filter(|&c| c.is_ascii_digit() || "._-?".contains(c) || is_symbol(c))
                    .count()
            };
            let lettered = || {
                line.chars().any(|c| c.is_alphabetic() && !is_symbol(c))
                    && !line.contains(['/', '|'])
            };
            has_word(line, is_symbol) && !(same_length() && 2 * cells() >= marks().count())
                || apart && lettered() && !same_length()
        };
        if start >= last_start || !is_blank(line) && !{ is_title }() {
            return (&text[start..], number - 1);
        }
    }
    ("", 0)
}
