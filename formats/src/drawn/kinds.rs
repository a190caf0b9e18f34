//! The table of the rules that are read from prose and drawings. To read another, add a row.
//!
//! Cues are [patterns](super::pattern) over a sentence as [`prose`](super::prose) has rewritten it: there `add up` is
//! `sum`, `may not repeat` is `norepeat`, and `1 to 9` is `range`. A row's `words` are all that a statement of the rule
//! may use beside the common ones. A word that could change the rule, such as `not`, `some` or `product`, must not be
//! among them.

use super::naming::Naming;
use super::picture::Picture;
use super::shapes::{Find, areas, global, lines, marks, outside};

pub(super) struct DrawnKind {
    /// The key of f-puzzles JSON that its items go under, or the name of a bundled rule.
    pub(super) key: &'static str,
    /// A noun that takes an `s`, or for a global rule a name that starts with `the`.
    pub(super) name: &'static str,
    pub(super) wording: Wording,
    /// The name of the colour that it has if the prose names none. It may be empty.
    pub(super) usual_colour: &'static str,
    pub(super) find: fn(&Picture, &Naming) -> Vec<Find>,
}

impl DrawnKind {
    pub(super) fn is_global(&self) -> bool {
        self.name.starts_with("the ")
    }
}

/// How prose states something.
pub(super) struct Wording {
    /// A sentence must have one of these patterns.
    pub(super) cues: &'static [&'static str],
    /// It must have none of these.
    pub(super) unless: &'static [&'static str],
    /// Lists of the words that it may have.
    pub(super) words: &'static [&'static str],
}

const fn said(cues: &'static [&'static str], words: &'static [&'static str]) -> Wording {
    Wording { cues, unless: &[], words }
}

impl Wording {
    const fn unless(self, unless: &'static [&'static str]) -> Self {
        Self { unless, ..self }
    }
}

/// The words that any sentence may have. None of them relates digits to each other.
pub(super) const COMMON_WORDS: &str = "\
    , a an the and or of in on at by to for from with within into inside as is are be being been it its \
    they them their themselves that thats this these those which where when if then there has have having \
    must should will always also additionally addition ie each every all any digit digits number numbers \
    value values cell cells grid puzzle contain contains containing hold holds placed appear appears \
    appearing form forms make given shown show shows marked indicated indicates indicate provided written \
    printed drawn clue clues rule rules constraint constraints apply applies normal standard usual regular \
    classic sudoku allowed permitted otherwise long obey follow so respectively exact actual following you \
    tell tells give gives corresponding respective note present light dark thick thin small large little \
    pale";

const LINE: &str = "line lines along lying lie colored coloured";
const NEIGHBOURS: &str = "\
    two adjacent adjoining neighbor* neighbour* pair pairs next other directly connected joined between";
const PAIR: &str = "\
    two adjacent neighbor* neighbour* adjoining pair pairs separated separate separates separating \
    connected connects connecting joined joins between either side sides both touches orthogonally partial";
const HOUSES: &str = "\
    row rows column columns box boxes region regions nxn range norepeat once exactly place put fill enter \
    empty such outlined bold boldly thickly bordered irregular irregularly shaped jigsaw same repeats";
const CHESS: &str = "\
    two not no same identical equal different differ norepeat move moves apart away separated chess single \
    one other another anywhere pair";
const OUTSIDE: &str = "outside row rows column columns direction side edge";
const NEGATIVE: &str = "\
    possible dot dots white black kropki x xs v vs xv xvs such pairs negative full clarity marks markings \
    symbols letters";

/// The ways to say that not all dots or letters are given.
pub(super) const DENIALS: &[&str] = &[
    "not all|every",
    "not .. all|necessarily .. given|shown|marked|indicated|drawn",
    "no|not|without .. negative",
    "negative .. notapply",
    "some .. not|missing|hidden",
    "without|unmarked|other|not|no .. may",
];

/// With these words, a global rule holds only for some cells.
const ONLY_SOME_CELLS: &str = "marked|indicated|given|light|dark|small|large cell*|digits";

const ALL_GIVEN: Wording = said(
    &[
        "all|every .. are|is|been given|shown|marked|indicated|drawn|provided",
        "negative constraint*",
        "full kropki",
    ],
    &[NEGATIVE],
)
.unless(DENIALS);

const DIAGONALS: Wording = said(
    &[
        "diagonal|diagonals .. norepeat|range|different|distinct|once",
        "norepeat|range .. diagonal|diagonals",
        "x|diagonal sudoku",
        "sudoku x",
    ],
    &[HOUSES, LINE, "diagonal diagonals both two main major principal x different distinct"],
);

const INDEXERS: Wording = said(&["index*|159"], &[]);

const FORTRESS: &str = "\
    than orthogonal orthogonally square squares facing adjacent neighbor* neighbour* shaded unshaded non \
    arrows arrowheads pointing";

/// Prose that has one of these changes what the usual rules mean, so no solution by those rules can be trusted.
pub(super) const CHANGES_OF_RULES: &[&str] = &[
    "sudoku rules notapply",
    "wrogn|liar|liars|doubler|doublers|halver|halvers|negator|negators|schrodinger*|schrödinger*",
    "is|are lying",
    "clue*|given* .. is|are false|wrong|incorrect",
];

/// What prose may say that adds no rule and changes none. A remark without cues is any sentence of its words.
pub(super) const REMARKS: &[Wording] = &[
    said(&["sudoku", "row|rows .. column|columns", "column|columns .. row|rows"], &[HOUSES]),
    said(
        &[
            "not all|every .. are|is|been necessarily? given|shown|marked|indicated|drawn|provided",
            "not all|necessarily given|shown|marked|indicated|drawn|provided",
            "no|not|without .. negative",
            "negative .. notapply",
        ],
        &[NEGATIVE, "not no without necessarily notapply circles squares"],
    ),
    said(
        &[
            "without|unmarked|other .. may",
            "not separated|connected|joined|marked .. may",
            "no dot|marking|letter|symbol .. may",
        ],
        &[
            NEGATIVE,
            PAIR,
            "not no may other without unmarked still consecutive ratio # sum",
            "difference letter marking symbol neither etc",
        ],
    ),
    said(
        &["fog*"],
        &[
            "fog* war covered partially correct correctly placing entering clear* reveal* surrounding",
            "around adjacent no guessing required needed dynamic lift* more some",
        ],
    ),
    said(
        &["exported|created|made from|with|in|using"],
        &["exported created made using sudokulab net maker f puzzles"],
    ),
    said(&["no guessing|bifurcation"], &["no guessing bifurcation required needed necessary"]),
    said(&[], &["good luck fun enjoy happy solving thanks thank playing testing i hope"]),
    said(&[], &["some lines thermometers thermometer shapes arrows cages dots circles diagonals outside"]),
];

pub(super) static KINDS: &[DrawnKind] = &[
    DrawnKind {
        key: "slowthermometer",
        name: "slow thermometer",
        wording: said(
            &["slow .. thermo*", "thermo* .. or stay*|remain*", "thermo* .. not decrease"],
            &[
                LINE,
                "slow thermo* increase increases stay stays remain remains same either bulb",
                "bulbs tip end round starting away moving move mayrepeat",
            ],
        )
        .unless(&["to the? bulb*", "from the? tip*", "not increase"]),
        usual_colour: "",
        find: lines::thermometer,
    },
    DrawnKind {
        key: "thermometer",
        name: "thermometer",
        wording: said(
            &[
                "thermo* .. increas*|ascend*|rise*|grow*",
                "increas*|ascend*|rise* .. thermo*|bulb*",
                "thermo* sudoku? rules|rule|constraint*",
            ],
            &[
                LINE,
                "thermo* increase increases increasing ascend ascending rise rises strictly",
                "order bulb bulbs tip tips end ends round rounded starting start beginning",
                "away moving move going sequence flat shape shapes",
            ],
        )
        .unless(&["to the? round? bulb*", "from the? tip*"]),
        usual_colour: "",
        find: lines::thermometer,
    },
    DrawnKind {
        key: "arrow",
        name: "arrow",
        wording: said(
            &["arrow|arrows .. sum", "sum .. arrow|arrows", "arrow sudoku? rules|rule|constraint*"],
            &[
                LINE,
                "arrow arrows sum equal equals circle circles circled bulb pill pills",
                "attached connected adjoining associated body shaft mayrepeat multidigit",
                "read reading left right top bottom downwards",
            ],
        )
        .unless(&["right to left", "bottom to top"]),
        usual_colour: "",
        find: lines::arrow,
    },
    DrawnKind {
        key: "killercage",
        name: "cage",
        wording: said(
            &["cage* .. sum|norepeat|different|distinct|unique", "sum|norepeat .. cage*", "killer"],
            &[
                "killer cage cages caged sum equal equals norepeat different distinct",
                "unique top upper left corner hand dashed dotted outlined",
            ],
        ),
        usual_colour: "",
        find: areas::killer_cage,
    },
    DrawnKind {
        key: "renban",
        name: "renban line",
        wording: said(
            &["renban*", "line* .. consecutive", "consecutive .. line*"],
            &[
                LINE,
                "renban* set sets sequence run group string consecutive norepeat",
                "distinct anyorder arranged comprise consist consists",
            ],
        ),
        usual_colour: "purple",
        find: lines::set_of_cells,
    },
    DrawnKind {
        key: "whispers",
        name: "whisper line",
        wording: said(
            &[
                "whisper*",
                "line* .. differ*|apart .. least|ormore|minimum",
                "differ* .. least|ormore .. line*",
                "line* .. least # apart",
            ],
            &[
                LINE,
                NEIGHBOURS,
                "german dutch whisper* differ differs difference least ormore minimum apart #",
            ],
        ),
        usual_colour: "green",
        find: lines::whisper,
    },
    DrawnKind {
        key: "palindrome",
        name: "palindrome",
        wording: said(
            &["palindrom*", "read* the? same"],
            &[
                LINE,
                "palindrom* read reads reading same forward* backward* back forth",
                "either both direction* end ends way ways going sequence",
            ],
        ),
        usual_colour: "grey",
        find: lines::open_line,
    },
    DrawnKind {
        key: "regionsumline",
        name: "region sum line",
        wording: said(
            &[
                "region sum",
                "equal sum line*",
                "line* .. same|equal .. box*|region*|segment*",
                "box*|region* .. line* .. same|equal",
                "line* .. box*|region* .. same|equal",
                "segment*|section* .. sum .. same|equal",
                "segment*|section* .. same|equal sum",
                "box*|region* .. line* into .. segment*|section*",
            ],
            &[
                LINE,
                "region regions box boxes nxn sum same equal n border* boundaries divide* split*",
                "separate* cut* segment* section* passes pass through visits visit enters particular",
                "individually separately time more than one multiple mayrepeat",
            ],
        ),
        usual_colour: "blue",
        find: lines::region_sum,
    },
    DrawnKind {
        key: "entropicline",
        name: "entropic line",
        wording: said(
            &["entrop*", "line* .. low .. high", "line* .. high .. low", "line* .. 123 .. 456 .. 789"],
            &[
                LINE,
                "entrop* 3 adjacent sequential consecutive contiguous successive set",
                "group string run one low medium middle mid high 123 456 789 1 4 6 7",
                "9 include includes anyorder mayrepeat",
            ],
        ),
        usual_colour: "peach",
        find: lines::threes_in_a_row,
    },
    DrawnKind {
        key: "modularline",
        name: "modular line",
        wording: said(
            &["modular*", "line* .. 147 .. 258", "line* .. 369 .. 147"],
            &[
                LINE,
                "modular* 3 adjacent sequential consecutive contiguous successive set sets",
                "group groups string run one 147 258 369 include includes anyorder mod",
                "modulo remainder* different divided mayrepeat",
            ],
        ),
        usual_colour: "teal",
        find: lines::threes_in_a_row,
    },
    DrawnKind {
        key: "nabner",
        name: "nabner line",
        wording: said(
            &["nabner*", "no two .. line* .. consecutive"],
            &[
                LINE,
                "nabner* no two not consecutive nonconsecutive norepeat",
                "equal same identical regardless position*",
            ],
        ),
        usual_colour: "yellow",
        find: lines::set_of_cells,
    },
    DrawnKind {
        key: "zipperline",
        name: "zipper line",
        wording: said(
            &["zipper*", "equal distance .. line* .. sum", "equidistant .. sum"],
            &[
                LINE,
                "zipper* equal equally distance equidistant away center centre central",
                "middle sum same pair pairs two odd length circled mayrepeat",
            ],
        ),
        usual_colour: "lavender",
        find: lines::zipper,
    },
    DrawnKind {
        key: "ParityLine",
        name: "parity line",
        // The name alone is no cue, since some setters mean a line of one parity by it.
        wording: said(
            &[
                "line* .. alternat* .. odd|even|parity",
                "line* .. odd|even|parity .. alternat*",
                "alternat* .. odd|even|parity .. line*",
                "odd|even|parity .. alternat* .. line*",
                "adjacent|neighbo* .. line* .. different|opposite parit*",
                "adjacent|neighbo* .. line* .. one odd .. one even",
                "adjacent|neighbo* .. line* .. one even .. one odd",
            ],
            &[LINE, NEIGHBOURS, "parit* alternat* odd even one different opposite"],
        ),
        usual_colour: "red",
        find: lines::bundled_on_neighbours,
    },
    DrawnKind {
        key: "betweenline",
        name: "between line",
        wording: said(
            &["between line*", "line* .. between .. circle*|end*"],
            &[
                LINE,
                "between strictly numerically circle circles circled two end ends",
                "either both attached connecting connects ones mayrepeat",
            ],
        )
        .unless(&["sum", "not .. between"]),
        usual_colour: "",
        find: lines::between_circles,
    },
    DrawnKind {
        key: "doublearrow",
        name: "double arrow",
        wording: said(
            &["doublearrow", "sum .. line* .. sum .. circles", "line* .. sum .. sum .. circles"],
            &[
                LINE,
                "doublearrow sum same equal equals circle circles circled two end",
                "ends either both between connecting mayrepeat",
            ],
        ),
        usual_colour: "",
        find: lines::between_circles,
    },
    DrawnKind {
        key: "lockout",
        name: "lockout line",
        wording: said(
            &["lockout*", "diamond* .. line* .. outside|between"],
            &[
                LINE,
                "lockout* diamond diamonds two end ends endpoints connected connecting differ",
                "difference least ormore 4 strictly outside range defined mayrepeat",
            ],
        ),
        usual_colour: "",
        find: lines::lockout,
    },
    DrawnKind {
        key: "difference",
        name: "white dot",
        wording: said(
            &[
                "dot*|circle* .. consecutive|differ|difference",
                "consecutive|differ|difference .. dot*",
                "kropki",
            ],
            &[
                PAIR,
                "kropki dot dots circle circles consecutive differ",
                "difference # one exactly other requires",
            ],
        ),
        usual_colour: "white",
        find: marks::difference_dot,
    },
    DrawnKind {
        key: "ratio",
        name: "black dot",
        wording: said(
            &["dot*|circle* .. ratio|double|twice|half", "ratio|double|twice .. dot*", "kropki"],
            &[
                PAIR,
                "kropki dot dots circle circles ratio # one double twice",
                "half exactly other requires described",
            ],
        ),
        usual_colour: "black",
        find: marks::ratio_dot,
    },
    DrawnKind {
        key: "xv",
        name: "X mark",
        wording: said(&["x|xs .. 10", "10 .. x|xs", "xv"], &[PAIR, "x xs xv sum 10 letter"]),
        usual_colour: "",
        find: marks::letter_x,
    },
    DrawnKind {
        key: "xv",
        name: "V mark",
        wording: said(&["v|vs .. 5", "5 .. v|vs", "xv"], &[PAIR, "v vs xv sum 5 letter"]),
        usual_colour: "",
        find: marks::letter_v,
    },
    DrawnKind {
        key: "quadruple",
        name: "quadruple",
        wording: said(
            &[
                "quad|quads|quadruple*",
                "circle*|intersection* .. appear*|placed .. surrounding|around|touching|touches",
            ],
            &[
                "quad quads quadruple* circle circles circled corner corners",
                "intersection* surrounding surround around touching touches 4 nxn",
                "somewhere anyorder least once twice immediately",
            ],
        ),
        usual_colour: "",
        find: marks::quadruple,
    },
    DrawnKind {
        key: "odd",
        name: "odd cell",
        wording: said(
            &["circle*|shaded|grey .. odd", "odd .. circle*"],
            &["odd circle circles circled filled shaded"],
        ),
        usual_colour: "grey",
        find: marks::circle_in_cell,
    },
    DrawnKind {
        key: "even",
        name: "even cell",
        wording: said(
            &["square*|shaded|grey .. even", "even .. square*"],
            &["even square squares filled shaded"],
        ),
        usual_colour: "grey",
        find: marks::square_in_cell,
    },
    DrawnKind {
        key: "maximum",
        name: "maximum cell",
        wording: said(
            &[
                "fortress*",
                "maximum cell*|rules",
                "greater|larger|higher .. than .. adjacent|neighbo*",
                "adjacent .. shaded|grey .. greater|larger|higher",
            ],
            &[FORTRESS, "fortress* maximum greater larger higher out outward*"],
        )
        .unless(&["unshaded|white .. than"]),
        usual_colour: "",
        find: marks::maximum,
    },
    DrawnKind {
        key: "minimum",
        name: "minimum cell",
        wording: said(
            &["minimum cell*|rules", "less|smaller|lower .. than .. adjacent|neighbo*"],
            &[FORTRESS, "minimum less smaller lower inward*"],
        )
        .unless(&["unshaded|white .. than"]),
        usual_colour: "",
        find: marks::minimum,
    },
    DrawnKind {
        key: "extraregion",
        name: "extra region",
        wording: said(
            &[
                "windoku|hyper*",
                "extra|additional nxn? region*",
                "shaded|colored|coloured|grey|window|dashed .. range|norepeat",
                "range|norepeat .. shaded|colored|coloured|grey nxn? region*|area*|box*|cells",
            ],
            &[HOUSES, "windoku hyper* extra additional shaded colored coloured window windows area areas #"],
        ),
        usual_colour: "",
        find: areas::extra_region,
    },
    DrawnKind {
        key: "clone",
        name: "clone",
        wording: said(
            &["clone*", "shape*|region*|area* .. same .. arrangement|position*|places"],
            &[
                "clone* shaded colored coloured region regions area areas shape shapes same identical",
                "relative position positions places arrangement exactly two # other",
            ],
        ),
        usual_colour: "",
        find: areas::clones,
    },
    DrawnKind {
        key: "rowindexer",
        name: "row indexer area",
        wording: INDEXERS,
        usual_colour: "",
        find: areas::indexers,
    },
    DrawnKind {
        key: "columnindexer",
        name: "column indexer area",
        wording: INDEXERS,
        usual_colour: "",
        find: areas::indexers,
    },
    DrawnKind {
        key: "boxindexer",
        name: "box indexer area",
        wording: INDEXERS,
        usual_colour: "",
        find: areas::indexers,
    },
    DrawnKind {
        key: "littlekillersum",
        name: "little killer",
        wording: said(
            &["littlekiller", "diagonal|diagonals .. sum", "sum .. diagonal|diagonals"],
            &[OUTSIDE, "littlekiller diagonal diagonals along sum arrow arrows pointed points mayrepeat"],
        ),
        usual_colour: "",
        find: outside::little_killer,
    },
    DrawnKind {
        key: "sandwichsum",
        name: "sandwich clue",
        wording: said(
            &["sandwich*", "sum .. between .. extremes"],
            &[OUTSIDE, "sandwich* sum between extremes located"],
        ),
        usual_colour: "",
        find: outside::beside_line,
    },
    DrawnKind {
        key: "xsum",
        name: "X-sum",
        wording: said(
            &["xsum*", "sum .. first|nearest x|n"],
            &[
                OUTSIDE,
                "xsum* sum first x n starting adjacent nearest closest",
                "counting continuing away seen including",
            ],
        ),
        usual_colour: "",
        find: outside::beside_line,
    },
    DrawnKind {
        key: "skyscraper",
        name: "skyscraper clue",
        wording: said(
            &["skyscraper*", "outside .. buildings"],
            &[
                OUTSIDE,
                "skyscraper* building* height* represent* how many numberof may",
                "seen see visible looking taller higher larger block* hide*",
                "obscure* view smaller shorter lower ones behind",
            ],
        ),
        usual_colour: "",
        find: outside::beside_line,
    },
    DrawnKind {
        key: "NumberedRoom",
        name: "numbered room",
        wording: said(
            &["numbered room*", "outside .. nth|xth .. first|nearest|closest"],
            &[OUTSIDE, "numbered room rooms nth xth n x first position nearest closest seen looking"],
        ),
        usual_colour: "",
        find: outside::bundled_beside_line,
    },
    DrawnKind {
        key: "diagonal-",
        name: "diagonal",
        wording: DIAGONALS,
        usual_colour: "",
        find: lines::falling_diagonal,
    },
    DrawnKind {
        key: "diagonal+",
        name: "diagonal",
        wording: DIAGONALS,
        usual_colour: "",
        find: lines::rising_diagonal,
    },
    DrawnKind {
        key: "extraregion",
        name: "diagonal",
        wording: DIAGONALS,
        usual_colour: "",
        find: lines::other_diagonal,
    },
    DrawnKind {
        key: "antiknight",
        name: "the anti-knight rule",
        wording: said(
            &["antiknight", "knight* .. not|different|differ|norepeat", "not|no|norepeat .. knight*"],
            &[CHESS, "antiknight knight knights steps step horizontally vertically vice versa"],
        )
        .unless(&[ONLY_SOME_CELLS]),
        usual_colour: "",
        find: global::everywhere,
    },
    DrawnKind {
        key: "antiking",
        name: "the anti-king rule",
        wording: said(
            &[
                "antiking",
                "king|kings .. not|different|differ|norepeat",
                "not|no|norepeat .. king|kings",
                "diagonally .. not .. same|identical|equal",
                "not touch .. diagonally",
            ],
            &[CHESS, "antiking king kings diagonally adjacent touch touching itself"],
        )
        .unless(&[ONLY_SOME_CELLS]),
        usual_colour: "",
        find: global::everywhere,
    },
    DrawnKind {
        key: "disjointgroups",
        name: "the rule of disjoint groups",
        wording: said(
            &[
                "disjoint",
                "same relative? position .. box*|region* .. not|different|norepeat",
                "not|norepeat .. same relative? position",
            ],
            &[
                "disjoint group groups set sets same relative position box boxes",
                "region regions nxn not different norepeat two",
            ],
        ),
        usual_colour: "",
        find: global::everywhere,
    },
    DrawnKind {
        key: "nonconsecutive",
        name: "the non-consecutive rule",
        wording: said(
            &["nonconsecutive", "not .. consecutive", "no two .. consecutive", "consecutive .. not"],
            &[
                "nonconsecutive not no two consecutive orthogonally adjacent",
                "neighbor* neighbour* share sharing edge side",
            ],
        )
        .unless(&["may|negative|line*|thermo*|cage*|diagonal*", ONLY_SOME_CELLS]),
        usual_colour: "",
        find: global::everywhere,
    },
    DrawnKind {
        key: "negative",
        name: "the rule that no neighbours total 5 or 10",
        wording: said(
            &["adjacent|neighbo* .. not sum to? 5|10 or 5|10"],
            &[NEIGHBOURS, "orthogonally not sum 5 10"],
        )
        .unless(&[ONLY_SOME_CELLS]),
        usual_colour: "",
        find: global::no_x_or_v,
    },
    DrawnKind {
        key: "nonconsecutive",
        name: "the rule that all white dots are given",
        wording: ALL_GIVEN,
        usual_colour: "",
        find: global::all_white_dots,
    },
    DrawnKind {
        key: "negative",
        name: "the rule that all black dots are given",
        wording: ALL_GIVEN,
        usual_colour: "",
        find: global::all_black_dots,
    },
    DrawnKind {
        key: "negative",
        name: "the rule that all X and V are given",
        wording: ALL_GIVEN,
        usual_colour: "",
        find: global::all_x_and_v,
    },
];
