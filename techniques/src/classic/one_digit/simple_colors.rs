use sudocube_core::{Args, Board, CONTINUE, Flow, Role, Sink, Technique};

use super::cluster::Cluster;
use super::{Prospect, for_each_prospect};

register! {
    Technique::new("SimpleColors", find)
        .family(super::FAMILY)
        .rated(50)
        .also_called(&["Simple Colouring", "Singles Chain", "Color Trap", "Color Wrap"])
        .described(
            "Colour a digit's places alternately along the houses where it has just two; one colour is \
             true. If two cells of a colour see each other, the digit goes from all of that colour (a \
             wrap). It also goes from any other cell that sees both colours (a trap). Scans by digit, then \
             by the first cell of the coloured cluster, with wraps before traps.",
        )
        .examples(&[
            ":0000:x:.5...+81.4..3...+9......9.5..8.2.45+79...+5+8.76+4+2.+74...+8.+5+3+47...+28.5..2+83+4..2.84+7.+3+59:122 132 136 144 182 189 622 632 636 639 666 674 961::",
        ])
}

fn find(board: &Board, _: Args, sink: &mut Sink) -> Flow {
    for_each_prospect(board, sink, |Prospect { digit, places, .. }, sink| {
        for cluster in Cluster::all(places) {
            for wrap in cluster.both_ways().iter().filter(|it| it.colour.seen.intersects(it.colour.cells)) {
                sink.eliminate(digit, wrap.colour.cells, |why| {
                    wrap.explain(why, digit, [Role::Off, Role::On]);
                    write!(why, "; not the first, as ");
                    wrap.colour.explain_clash(why, digit, wrap.colour);
                })?;
            }
            let trapped = (places & cluster.colour.seen & cluster.opposite.seen) - cluster.cells();
            sink.eliminate(digit, trapped, |why| {
                cluster.explain(why, digit, [Role::On, Role::Off]);
                write!(why, "; both are seen from {trapped}");
            })?;
        }
        CONTINUE
    })
}
