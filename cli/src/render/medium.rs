//! `-f` for the commands that can also draw.

use clap::ValueEnum;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use super::Format;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Medium {
    Records(Format),
    Html,
    Svg,
    Png,
    Pdf,
}

impl Medium {
    /// Takes each [`Format`], and `more`.
    pub fn parser(more: &[Self]) -> impl TypedValueParser<Value = Self> + use<> {
        let all: Vec<Self> = Format::value_variants()
            .iter()
            .map(|&it| Self::Records(it))
            .chain(more.iter().copied())
            .collect();
        let names = PossibleValuesParser::new(all.iter().map(|medium| medium.value()));
        names.map(move |name| {
            *all.iter().find(|it| it.value().matches(&name, true)).expect("it is one of them")
        })
    }

    fn value(self) -> PossibleValue {
        let (name, help) = match self {
            Self::Records(format) => return format.to_possible_value().expect("no format is hidden"),
            Self::Html => ("html", "A page to step through, which works offline"),
            Self::Svg => ("svg", "A picture of one step"),
            Self::Png => ("png", "The same picture in pixels"),
            Self::Pdf => ("pdf", "A booklet to print, with solutions at the back"),
        };
        PossibleValue::new(name).help(help)
    }
}
