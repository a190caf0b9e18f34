/// A script that comes with the program.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Bundled {
    /// The name that selects it.
    pub name: &'static str,
    /// Its text.
    pub text: &'static str,
}

macro_rules! bundle {
    ($($name:literal),* $(,)?) => {
        &[$(Bundled { name: $name, text: include_str!(concat!("../strategies/", $name, ".pas")) }),*]
    };
}

/// The bundled programs and units.
#[rustfmt::skip]
pub const BUNDLED: &[Bundled] = bundle![
    "original",
    "cube",
    "basics",
    "human",
    "grade",
    "shortest",
    "effort",
    "explainer",
    "sukaku",
    "hodoku",
    "qqwing",

    "whips",
    "braids",
    "gwhips",
    "gbraids",
    "bxb",
    "depth",
    "common",
    "clues",
    "wings",
    "sets",
    "lines",
    "shapes",
];

impl Bundled {
    /// The script of this name, in any letter case. `variant` is another name for `human`.
    pub fn named(name: &str) -> Option<Self> {
        let name = if name.eq_ignore_ascii_case("variant") { "human" } else { name };
        BUNDLED.iter().copied().find(|script| script.name.eq_ignore_ascii_case(name))
    }

    /// Whether it is a unit, which scripts use, rather than a strategy.
    pub fn is_unit(&self) -> bool {
        self.text.starts_with("unit")
    }

    /// The comment on its first line.
    pub fn summary(&self) -> &'static str {
        self.text.split(['{', '}']).nth(1).unwrap_or_default().trim()
    }
}

/// The bundled units that hold rules, as `uses` names them.
const UNITS_OF_RULES: [&str; 2] = ["Lines", "Shapes"];

/// The text of a rule of the bundled units, as a puzzle's JSON holds it.
pub fn bundled_rule(name: &str) -> Option<&'static str> {
    let heading = format!("\nrule {name}(");
    UNITS_OF_RULES.into_iter().filter_map(Bundled::named).find_map(|unit| {
        let from_heading = &unit.text[unit.text.find(&heading)? + 1..];
        Some(&from_heading[..from_heading.find("\nend;")? + "\nend;".len()])
    })
}

/// The bundled unit that has a rule of this name, in any letter case.
pub(crate) fn unit_of_rule(name: &str) -> Option<&'static str> {
    let heading = format!("\nrule {name}(").to_lowercase();
    let has_it = |unit: Bundled| unit.text.to_lowercase().contains(&heading);
    UNITS_OF_RULES.into_iter().find(|unit| Bundled::named(unit).is_some_and(has_it))
}
