//! Puts tokens and comments on the lines that the author chose.

use unicode_width::UnicodeWidthStr;

use super::tokens::Token;
use crate::syntax::{Rule, words};

const TAB: usize = 8;
/// Between code and a comment that ends its line.
const COMMENT_GAP: usize = 2;

/// A token or a comment.
pub(super) struct Piece<'a> {
    pub text: &'a str,
    /// `COMMENT` for a comment.
    pub rule: Rule,
    /// The spaces before it, or at the start of a line its indentation.
    pub gap: usize,
    pub written_gap: usize,
    pub written_column: usize,
}

impl Piece<'_> {
    pub fn is_comment(&self) -> bool {
        self.rule == Rule::COMMENT
    }
}

/// A blank line has no pieces.
pub(super) type Line<'a> = Vec<Piece<'a>>;

pub(super) fn of<'a>(tokens: &'a [Token], source: &'a str) -> Vec<Line<'a>> {
    let (mut page, mut end) = (Page::default(), 0);
    // For each token that follows the first word of a line: its column as written, and as it will be.
    let mut heads: Vec<Option<(usize, usize)>> = Vec::new();
    for token in tokens {
        let first_new_line = page.lines.len();
        page.skip(&source[end..token.bytes.start]);
        end = token.bytes.end;
        let head = token.slot.head.and_then(|head| *heads.get(head)?);
        let hanging = head.filter(|&(written, _)| page.breaks > 0 && written == page.column);
        let indent = hanging.map_or(token.slot.indent, |(_, column)| column);
        let is_close = token.follows_closely
            && (token.text.starts_with([';', ',', '.', ')', ']']) || !page.ends_in_comment());
        page.add(&token.text, &source[token.bytes.clone()], token.rule, usize::from(!is_close));

        if let Some((own, above)) = page.lines[first_new_line..].split_last_mut() {
            let comments = above.iter_mut().filter_map(|line| line.first_mut());
            comments.for_each(|comment| comment.gap = token.comment_indent.unwrap_or(indent));
            own[0].gap = indent;
        }
        heads.push(match page.lines.last().map(Vec::as_slice) {
            Some([word, head]) if !word.is_comment() => {
                Some((head.written_column, word.gap + word.text.width() + head.gap))
            }
            _ => None,
        });
    }
    page.skip(&source[end..]);
    for line in &mut page.lines {
        if let [.., before, last] = &mut line[..]
            && last.is_comment()
            && !before.is_comment()
        {
            last.gap = COMMENT_GAP;
        }
    }
    page.lines
}

/// The lines so far, and where the source has got to since the last piece.
#[derive(Default)]
struct Page<'a> {
    lines: Vec<Line<'a>>,
    column: usize,
    spaces: usize,
    breaks: usize,
}

impl<'a> Page<'a> {
    /// Reads what lies between two tokens.
    fn skip(&mut self, between: &'a str) {
        for text in words(between) {
            if text.starts_with(char::is_whitespace) {
                let column =
                    if text == "\n" || text == "\t" { advance(self.column, text) } else { self.column + 1 };
                self.spaces += column.saturating_sub(self.column);
                self.breaks += usize::from(text == "\n");
                self.column = column;
            } else {
                self.add(text, text, Rule::COMMENT, 1);
            }
        }
    }

    fn ends_in_comment(&self) -> bool {
        self.lines.last().and_then(|line| line.last()).is_some_and(Piece::is_comment)
    }

    fn add(&mut self, text: &'a str, written: &str, rule: Rule, gap: usize) {
        let piece = Piece { text, rule, gap, written_gap: self.spaces, written_column: self.column };
        match self.lines.last_mut() {
            Some(line) if self.breaks == 0 => line.push(piece),
            last => {
                if last.is_some() && self.breaks > 1 {
                    self.lines.push(Vec::new());
                }
                self.lines.push(vec![Piece { gap: 0, ..piece }]);
            }
        }
        (self.column, self.spaces, self.breaks) = (advance(self.column, written), 0, 0);
    }
}

/// The column at which `text` ends if it starts at `column`.
fn advance(column: usize, text: &str) -> usize {
    let (column, last_line) = text.rsplit_once('\n').map_or((column, text), |(_, last)| (0, last));
    let mut stretches = last_line.split('\t');
    let first = column + stretches.next().map_or(0, UnicodeWidthStr::width);
    stretches.fold(first, |column, stretch| (column / TAB + 1) * TAB + stretch.width())
}

pub(super) fn join(lines: &[Line<'_>]) -> String {
    let mut text = String::new();
    for line in lines {
        let mut column = 0;
        for piece in line {
            let start = text.len();
            text.extend(std::iter::repeat_n(' ', piece.gap));
            write_moved(piece, column + piece.gap, &mut text);
            column = advance(column, &text[start..]);
        }
        text.push('\n');
    }
    text
}

/// Writes a piece at `column`. The further lines of a comment move as far as its first has.
fn write_moved(piece: &Piece<'_>, column: usize, text: &mut String) {
    for (index, line) in piece.text.split('\n').map(str::trim_end).enumerate() {
        if index > 0 {
            text.push('\n');
        }
        let words = line.trim_start_matches([' ', '\t']);
        if index == 0 || column == piece.written_column || words.is_empty() {
            text.push_str(line);
        } else {
            let indent = advance(0, &line[..line.len() - words.len()]);
            text.extend(std::iter::repeat_n(' ', (indent + column).saturating_sub(piece.written_column)));
            text.push_str(words);
        }
    }
}
