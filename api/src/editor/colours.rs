//! What each word is, for an editor to colour it by.

use sudocube_dsl::{Token, TokenKind, cell_numbers, tokens};

use super::{Range, Script, WordKind, vocabulary};

impl Script<'_> {
    /// Its known words, numbers, quoted texts and comments, in order. None reaches past the end of a line.
    pub fn colours(&self) -> Vec<(Range, WordKind)> {
        let mut colours = Vec::new();
        for token in tokens(self.text()) {
            let Some(kind) = self.kind_of(&token) else { continue };
            let mut start = token.start;
            for line in token.text.split('\n') {
                if !line.is_empty() {
                    colours.push((self.positions.range(start..start + line.len()), kind));
                }
                start += line.len() + 1;
            }
        }
        colours
    }

    fn kind_of(&self, token: &Token<'_>) -> Option<WordKind> {
        match token.kind {
            TokenKind::Comment => Some(WordKind::Comment),
            TokenKind::Number => Some(WordKind::Number),
            TokenKind::Quoted => Some(WordKind::Text),
            TokenKind::Mark => None,
            TokenKind::Word => match self.mention_of(token) {
                Some(mention) => Some(WordKind::of(mention.symbol.kind)),
                None if cell_numbers(token.text).is_some() => Some(WordKind::Number),
                None => vocabulary::keyword(token.text).map(|_| WordKind::Keyword),
            },
        }
    }
}
