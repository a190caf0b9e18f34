use itertools::{Itertools, iproduct};
use sudocube_core::{Args, Board, CONTINUE, Digit, Flow, Role, Sink, Technique, Why};

use super::cluster::Cluster;
use super::{Prospect, for_each_prospect};

register! {
    Technique::new("MultiColors", find)
        .family(super::FAMILY)
        .rated(55)
        .also_called(&["Multi-Colouring"])
        .described(
            "Take two clusters of one digit, coloured as for SimpleColors. If a colour of one sees both \
             colours of the other, the digit goes from all of that colour. If a colour of one sees a colour \
             of the other, one of their opposites is true, and the digit goes from every cell that sees \
             both of those. Scans by digit, then first cluster, then second, with the two rules in that \
             order.",
        )
        .examples(&[
            ":0000:x:.2.8.7.54....612........1....9..+8+7......74+52.7..5.3..83....6+8+15.8....+47+2..4.8.+396:531 532 533 932 975::",
        ])
}

fn find(board: &Board, _: Args, sink: &mut Sink) -> Flow {
    for_each_prospect(board, sink, |Prospect { digit, places, .. }, sink| {
        for (&one, &other) in Cluster::all(places).collect_vec().iter().tuple_combinations() {
            wrap(digit, one, other, sink)?;
            wrap(digit, other, one, sink)?;
            trap(digit, one, other, sink)?;
        }
        CONTINUE
    })
}

/// A colour of `one` that sees both colours of `other` is false.
fn wrap(digit: Digit, one: Cluster, other: Cluster, sink: &mut Sink) -> Flow {
    for one in one.both_ways() {
        if one.colour.seen.intersects(other.colour.cells) && one.colour.seen.intersects(other.opposite.cells)
        {
            sink.eliminate(digit, one.colour.cells, |why| {
                explain_clusters(why, digit, one, other);
                write!(why, " and ");
                one.colour.explain_clash(why, digit, other.opposite);
                write!(why, ", so it cannot fill {}", one.colour.cells);
            })?;
        }
    }
    CONTINUE
}

/// Of two colours that see each other, one has a true opposite.
fn trap(digit: Digit, one: Cluster, other: Cluster, sink: &mut Sink) -> Flow {
    for (one, other) in iproduct!(one.both_ways(), other.both_ways()) {
        if one.colour.seen.intersects(other.colour.cells) {
            sink.eliminate(digit, one.opposite.seen & other.opposite.seen, |why| {
                explain_clusters(why, digit, one, other);
                write!(why, ", so it fills {} or {}", one.opposite.cells, other.opposite.cells);
            })?;
        }
    }
    CONTINUE
}

/// Names both clusters, and where their first colours see each other.
fn explain_clusters(why: &mut Why, digit: Digit, one: Cluster, other: Cluster) {
    one.explain(why, digit, [Role::Off, Role::On]);
    write!(why, "; ");
    other.explain(why, digit, [Role::Pattern, Role::Extra]);
    write!(why, "; ");
    one.colour.explain_clash(why, digit, other.colour);
}
