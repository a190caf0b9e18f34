//! `draft`.

use sudocube_core::Token;
use sudocube_render::json::{Fields, schema};
use sudocube_render::text::{Palette, printable};
use sudocube_render::{Draft, Format, Medium, Origin, json, put};

use super::{Item, Job, Status, Verdict, on_board};
use crate::draft::draft_with_fields;
use crate::requests::{DraftRequest, RequestError};

/// Answers a setter's questions about each puzzle.
#[derive(Debug)]
pub struct Drafting {
    /// What is asked for.
    pub request: DraftRequest,
    /// Of text.
    pub palette: Palette,
    /// Cuts the work on every puzzle short.
    pub token: Token,
    fields: Fields,
}

impl Drafting {
    /// Checks the fields that are asked for.
    pub fn new(request: DraftRequest) -> Result<Self, RequestError> {
        let fields = request.selection.of(&schema::DRAFT)?;
        Ok(Self { request, palette: Palette::PLAIN, token: Token::NEVER, fields })
    }
}

fn verdict(draft: &Draft) -> Verdict {
    match draft.solutions {
        _ if !draft.incomplete.is_empty() => Verdict::new("out of time", Status::Shortfall),
        0 => Verdict::new("with no solution", Status::Success),
        1 => Verdict::new("with one solution", Status::Success),
        _ => Verdict::new("with several solutions", Status::Success),
    }
}

impl Job for Drafting {
    /// What calls the work off before its time.
    type Worker<'a> = Token;

    fn worker(&self) -> Token {
        self.token.clone()
    }

    fn fields(&self) -> &Fields {
        &self.fields
    }

    fn puzzle(&self, token: &mut Token, item: Item<'_>, out: &mut Vec<u8>) -> Result<Verdict, String> {
        let token = token.within(self.request.time.timeout);
        let draft = draft_with_fields(item.puzzle, self.request.limit, &token, &self.fields);
        match self.request.format {
            Medium::Records(Format::Json) => {
                let results = json::Drafted::new(&draft);
                on_board!(item.puzzle, |board| json::record(item.origin(), board, results, out));
            }
            #[cfg(feature = "png")]
            Medium::Png => out.extend(draft.png()),
            Medium::Svg => out.extend(draft.svg(item.label()).bytes()),
            _ => {
                let gap = if item.input.ordinal > 1 { "\n" } else { "" };
                let place = item.origin().title();
                put!(out, "{gap}{}: {}", printable(&place), draft.styled_text(self.palette));
            }
        }
        Ok(verdict(&draft))
    }

    fn unreadable(&self, origin: Origin<'_>, message: &str, out: &mut Vec<u8>) {
        self.request.format.records().unreadable(origin, &[], message, out);
    }
}
