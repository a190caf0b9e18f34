//! The drawings of an f-puzzles object, each with a way back to its item, so that it can be taken out.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;
use serde_json::Value;
use sudocube_core::variant::drawing::{Colour, Point};
use sudocube_core::variant::{Cell, Cells, Rules, Size};

use super::colours;
use crate::fields::exact;

/// Drawings are held against each other, so a picture with more is not looked at.
const MOST_DRAWINGS: usize = 1000;
/// No board has a longer line.
pub(super) const LONGEST_PATH: usize = 2 * Cell::COUNT;

/// Where a drawing stands in the object.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Id {
    /// An item of the list under a key.
    Item(&'static str, usize),
    /// One of the `lines` of an item under `line`.
    Line(usize, usize),
    /// The colour of a cell.
    Colour(Cell),
}

/// A line through the middles of cells.
pub(super) struct Path {
    pub(super) id: Id,
    pub(super) cells: Vec<Cell>,
    pub(super) colour: Colour,
    pub(super) width: f32,
    pub(super) is_arrow: bool,
}

/// Any other line.
pub(super) struct Stroke {
    pub(super) id: Id,
    pub(super) points: Vec<Point>,
    pub(super) colour: Colour,
    pub(super) is_arrow: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Form {
    Round,
    Square,
    /// A square that stands on a corner.
    Diamond,
    /// Nothing but its text.
    Text,
}

#[derive(Clone, PartialEq)]
pub(super) struct Figure {
    pub(super) id: Id,
    pub(super) form: Form,
    pub(super) centre: Point,
    pub(super) width: f32,
    pub(super) height: f32,
    pub(super) fill: Colour,
    pub(super) outline: Colour,
    pub(super) text: String,
}

pub(super) struct Cage {
    pub(super) id: Id,
    pub(super) cells: Cells,
    pub(super) label: String,
    pub(super) colour: Colour,
    /// Whether SudokuPad lets no digit repeat in it.
    pub(super) is_unique: bool,
}

/// A coloured cell.
pub(super) struct Shade {
    pub(super) id: Id,
    pub(super) cell: Cell,
    pub(super) colour: Colour,
}

pub(super) struct Picture<'a> {
    pub(super) size: Size,
    /// The rules that the puzzle states as data.
    pub(super) rules: &'a Rules,
    pub(super) paths: Vec<Path>,
    pub(super) strokes: Vec<Stroke>,
    pub(super) figures: Vec<Figure>,
    pub(super) cages: Vec<Cage>,
    pub(super) shades: Vec<Shade>,
    /// What only backs or shows another drawing, each with that one.
    companions: Vec<(Id, Id)>,
    /// The drawings that were not looked at, or that have no place.
    others: Vec<Id>,
}

impl<'a> Picture<'a> {
    pub(super) fn of(object: &Value, rules: &'a Rules) -> Self {
        let size = rules.size();
        let mut picture = Self {
            size,
            rules,
            paths: Vec::new(),
            strokes: Vec::new(),
            figures: Vec::new(),
            cages: Vec::new(),
            shades: Vec::new(),
            companions: Vec::new(),
            others: Vec::new(),
        };
        for cell in size.cells() {
            let colour = colours::of(&object["grid"][cell.row()][cell.column()]["c"]);
            picture.shades.extend((!colours::is_white(colour)).then_some(Shade {
                id: Id::Colour(cell),
                cell,
                colour,
            }));
        }
        let mut owners = HashMap::new();
        for key in ["line", "rectangle", "circle", "cage", "text"] {
            for (at, item) in listed(&object[key]).iter().enumerate() {
                let id = Id::Item(key, at);
                let stroke = item[exact::STROKE].as_u64();
                match (key, stroke.and_then(|stroke| owners.get(&stroke))) {
                    ("rectangle", Some(&owner)) => picture.companions.push((id, owner)),
                    ("line", _) => owners.extend(stroke.zip(picture.add_lines(at, item))),
                    _ if picture.is_full() => picture.others.push(id),
                    ("cage", _) => picture.add_cage(id, item),
                    _ => picture.add_figure(id, key, item),
                }
            }
        }
        picture.set_backings_apart();
        picture
    }

    fn is_full(&self) -> bool {
        let lines = self.paths.len() + self.strokes.len();
        lines + self.figures.len() + self.cages.len() + self.shades.len() >= MOST_DRAWINGS
    }

    /// Gives the last that it has added.
    fn add_lines(&mut self, at: usize, item: &Value) -> Option<Id> {
        let colour = item.get("outlineC").map_or(Colour::BLACK, colours::of);
        let width = number(&item["width"]).unwrap_or(0.25) / 2.0;
        let is_arrow = item[exact::IS_ARROW] == true;
        let mut last = None;
        let named = listed(&item["lines"]).iter().enumerate();
        let named =
            named.map(|(line, names)| (Id::Line(at, line), listed(names).iter().map(middle_of).collect()));
        let placed = listed(&item["lines"]).is_empty().then(|| {
            (Id::Item("line", at), listed(&item[exact::POINTS]).iter().map(point).collect::<Option<Vec<_>>>())
        });
        for (id, points) in named.chain(placed) {
            last = Some(id);
            let Some(points) = points.filter(|it| (2..=LONGEST_PATH).contains(&it.len()) && !self.is_full())
            else {
                self.others.push(id);
                continue;
            };
            let cells: Option<Vec<Cell>> = points.iter().map(|&point| self.cell_at(point)).dedup().collect();
            match cells.filter(|cells| cells.len() > 1 && matches!(id, Id::Line(..))) {
                Some(cells) => self.paths.push(Path { id, cells, colour, width, is_arrow }),
                None => self.strokes.push(Stroke { id, points, colour, is_arrow }),
            }
        }
        last
    }

    fn add_cage(&mut self, id: Id, item: &Value) {
        let label = text(&item["value"]);
        let is_setting = ["FOW", "FOGLIGHT"].contains(&&*label) || label.contains(": ");
        if is_setting || listed(&item["cells"]).is_empty() {
            return;
        }
        let colour = item.get("outlineC").map_or(Colour::BLACK, colours::of);
        match listed(&item["cells"]).iter().map(|name| self.cell_at(middle_of(name)?)).collect() {
            Some(cells) => {
                self.cages.push(Cage { id, cells, label, colour, is_unique: item["unique"] == true })
            }
            None => self.others.push(id),
        }
    }

    fn add_figure(&mut self, id: Id, key: &str, item: &Value) {
        let middles: Option<Vec<Point>> = listed(&item["cells"]).iter().map(middle_of).collect();
        let amid = middles.filter(|it| !it.is_empty()).map(|it| Point::mean(&it));
        let Some(centre) = point(&item[exact::CENTRE]).or(middle_of(&item["cell"])).or(amid) else {
            return self.others.push(id);
        };
        let angle = number(&item["angle"]).unwrap_or_default().rem_euclid(180.0);
        let mut sides = ["width", "height"].map(|field| number(&item[field]).unwrap_or(0.5));
        if angle == 90.0 {
            sides.reverse();
        }
        let [width, height] = sides;
        let [fill, outline] = ["baseC", "outlineC"].map(|field| colours::of(&item[field]));
        let text = text(&item["value"]);
        let form = match key {
            _ if key == "text" || colours::is_white(fill) && colours::is_white(outline) => Form::Text,
            "circle" => Form::Round,
            _ if angle % 90.0 == 0.0 => Form::Square,
            _ => Form::Diamond,
        };
        let fills_cell = form == Form::Square && sides.iter().all(|side| (0.9..=1.05).contains(side));
        match self
            .cell_centred_at(centre)
            .filter(|_| fills_cell && text.is_empty() && !colours::is_white(fill))
        {
            Some(cell) => self.shades.push(Shade { id, cell, colour: fill }),
            None => {
                let figure = Figure { id, form, centre, width, height, fill, outline, text };
                // Lines that share a circle each draw it.
                match self
                    .figures
                    .iter()
                    .find(|it| it.centre == centre && Figure { id: it.id, ..figure.clone() } == **it)
                {
                    Some(twin) => self.companions.push((id, twin.id)),
                    None => self.figures.push(figure),
                }
            }
        }
    }

    /// A white patch behind a text is no drawing of its own. Nor is a white line that makes a wider one hollow.
    fn set_backings_apart(&mut self) {
        let patches =
            self.figures.extract_if(.., |it| it.form == Form::Text && it.text.is_empty()).collect_vec();
        for patch in patches {
            let owner = self.figures.iter().find(|it| distance(it.centre, patch.centre) < 0.15);
            self.companions.extend(owner.map(|owner| (patch.id, owner.id)));
        }
        for white in self.paths.extract_if(.., |it| colours::is_white(it.colour)).collect_vec() {
            match self.paths.iter().find(|it| it.cells == white.cells && it.width > white.width) {
                Some(owner) => self.companions.push((white.id, owner.id)),
                None => self.paths.push(white),
            }
        }
    }

    /// Whether the puzzle has a rule under this key as data.
    pub(super) fn states(&self, key: &str) -> bool {
        self.rules.kinds().iter().any(|kind| kind.key() == key)
    }

    /// The cell that `point` lies in.
    pub(super) fn cell_at(&self, point: Point) -> Option<Cell> {
        self.size.cell(point.y.floor() as i32 + 1, point.x.floor() as i32 + 1)
    }

    /// The cell whose middle `point` is.
    pub(super) fn cell_centred_at(&self, point: Point) -> Option<Cell> {
        self.cells_meeting_at(point)
            .into_iter()
            .exactly_one()
            .ok()
            .filter(|&it| distance(Point::centre(it), point) < 0.2)
    }

    /// One cell for the middle of a cell, two for the middle of an edge, and four for a corner. None for other points.
    pub(super) fn cells_meeting_at(&self, point: Point) -> Vec<Cell> {
        let nearest = Point { x: (2.0 * point.x).round() / 2.0, y: (2.0 * point.y).round() / 2.0 };
        if distance(nearest, point) > 0.16 {
            return Vec::new();
        }
        let around = itertools::iproduct!([-0.25, 0.25], [-0.25, 0.25]);
        let cells: Option<Vec<Cell>> =
            around.map(|(down, right)| self.cell_at(nearest.moved(right, down))).collect();
        cells.unwrap_or_default().into_iter().unique().collect()
    }

    /// The drawings that are not `used`, each as a noun with its colour. Coloured cells are not among them.
    pub(super) fn unread(&self, used: &HashSet<Id>) -> impl Iterator<Item = (Option<Colour>, &'static str)> {
        let line = |is_arrow| if is_arrow { "arrow" } else { "line" };
        let figure = |figure: &Figure| match figure.form {
            Form::Round => (Some(figure.fill), "circle"),
            Form::Square => (Some(figure.fill), "rectangle"),
            Form::Diamond => (Some(figure.fill), "diamond"),
            Form::Text => (None, "text"),
        };
        let all = itertools::chain!(
            self.paths.iter().map(move |it| (it.id, (Some(it.colour), line(it.is_arrow)))),
            self.strokes.iter().map(move |it| (it.id, (Some(it.colour), line(it.is_arrow)))),
            self.figures.iter().map(move |it| (it.id, figure(it))),
            self.cages.iter().map(|it| (it.id, (None, "cage"))),
            self.others.iter().map(|&id| (id, (None, "other drawing"))),
        );
        all.filter(|(id, _)| !used.contains(id)).map(|(_, noun)| noun)
    }

    /// Takes the `used` drawings out of the object that this is the picture of.
    pub(super) fn remove(&self, object: &mut Value, used: &HashSet<Id>) {
        let companions = self.companions.iter().filter(|(_, owner)| used.contains(owner));
        let gone: HashSet<Id> = companions.map(|&(id, _)| id).chain(used.iter().copied()).collect();
        for cell in self.size.cells().filter(|&cell| gone.contains(&Id::Colour(cell))) {
            object["grid"][cell.row()][cell.column()]["c"] = Value::Null;
        }
        for key in ["line", "rectangle", "circle", "cage", "text"] {
            let Some(Value::Array(items)) = object.get_mut(key) else { continue };
            let kept = |(at, mut item): (usize, Value)| {
                if let Some(Value::Array(lines)) = item.get_mut("lines").filter(|_| key == "line") {
                    let had_lines = !lines.is_empty();
                    let mut ids = (0..).map(|line| Id::Line(at, line));
                    lines.retain(|_| ids.next().is_some_and(|id| !gone.contains(&id)));
                    if had_lines && lines.is_empty() {
                        return None;
                    }
                }
                (!gone.contains(&Id::Item(key, at))).then_some(item)
            };
            *items = std::mem::take(items).into_iter().enumerate().filter_map(kept).collect();
        }
    }
}

pub(super) fn distance(one: Point, other: Point) -> f32 {
    (one.x - other.x).hypot(one.y - other.y)
}

fn listed(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// A measure that a drawing can have.
fn number(value: &Value) -> Option<f32> {
    let number = value.as_f64().or_else(|| value.as_str()?.trim().parse().ok())?;
    (number.abs() < 1000.0).then_some(number as f32)
}

fn text(value: &Value) -> String {
    match value {
        Value::Number(number) => number.to_string(),
        other => other.as_str().unwrap_or_default().trim().into(),
    }
}

fn point(pair: &Value) -> Option<Point> {
    Some(Point { x: number(&pair[0])?, y: number(&pair[1])? })
}

/// The middle of the cell with such a name as `R1C2`, which may lie outside the grid.
fn middle_of(name: &Value) -> Option<Point> {
    let (row, column) = name.as_str()?.strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
    let line = |number: &str| Some(f32::from(number.parse::<i8>().ok()?) - 0.5);
    Some(Point { x: line(column)?, y: line(row)? })
}
