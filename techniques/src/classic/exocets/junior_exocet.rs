use sudocube_core::{Args, Board, CONTINUE, Candidates, Effect, Flow, Sink, Technique};

use super::exocet::Exocet;
use super::inferences::Reasoning;

register! {
    Technique::new("JuniorExocet", find)
        .family(super::FAMILY)
        .rated(95)
        .described(
            "The two digits of a pair of base cells must recur in two target cells. The base lies in one box and \
             one row, and holds three to five digits. Each other box of the band has a target, off the base's \
             row; the cell of its column in the band's third row holds no base digit. The cross lines are the \
             targets' columns and the third column of the base's box. Outside the band, two houses hold all \
             their places for each base digit, placed ones included, so the digit also comes into the band. \
             Likewise with rows and columns swapped. The targets lose the digits that the base lacks, and the \
             base those that the targets lack. A target loses a digit that the other two cross lines could not \
             both take. Its digit recurs in its mirror, the two cells of the other target's box that are off \
             both rows and off the cross line: it loses what the mirror lacks, a mirror cell that alone can \
             repeat it loses all else, and so does a mirror in which another digit is locked. Last goes whatever \
             every layout of the two digits rules out. Scans bases in columns, then in rows, by box; for each, \
             the rules in this order.",
        )
        .examples(&[
            ":0000:x:..+8.7+5....6....5.89.58......8.4...3.....8...1.1...2..4..2.....387..23.4+5..45..2..:117 137 178 198 351 352 617 637 651 658 728 737 751 758 917 952 958 983::",
        ])
}

fn find(board: &Board, _: Args, sink: &mut Sink) -> Flow {
    for exocet in Exocet::all(board) {
        sink.check_time()?;
        let reasoning = Reasoning::new(board, &exocet);
        let mut offered = Candidates::NONE;
        for inference in reasoning.inferences() {
            let victims = reasoning.victims(inference) - offered;
            offered |= victims;
            sink.offer(Effect::eliminate_all(victims), |why| reasoning.explain(inference, &victims, why))?;
        }
    }
    CONTINUE
}
