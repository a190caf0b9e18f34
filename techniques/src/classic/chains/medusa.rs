use itertools::Itertools;
use sudocube_core::{
    Args, Block, Board, CONTINUE, Candidate, Candidates, Cells, Effect, Flow, Role, Sink, Technique, Why,
};

register! {
    Technique::new("Medusa", find)
        .family(super::FAMILY)
        .rated(70)
        .described(
            "3D Medusa: colour candidates alternately along the cells that have just two, and the houses that \
             have just two places for a digit; one colour is true throughout. A colour goes if two of its \
             candidates are rivals, or if it would leave a cell without a candidate. An uncoloured candidate \
             goes if it has rivals of both colours; that step shows only the part of the colouring that it \
             needs. A colouring of one digit, or of one cell, does not count. Scans by the first candidate of \
             the colouring, with these rules in order.",
        )
        .examples(&[
            ":0000:x:.+9+3.+67+28+4.4.+2..+73..72.+34.+51+2+6+47+1+35+9+83+8+7..+641+2+951+42+8+3+677+1.3......+386......29.....3:621 677::",":0000:x:54+7..+2..+8+9+32+8+54+7+168+61+9+37....5+8.2+1.7.7+2+9+3.+58.+1.16+7+89.5.+6.+52.+3.8.+1+8+4596..+72.3..+8...:347 367 449 469 498::",
        ])
}

fn find(board: &Board, _: Args, sink: &mut Sink) -> Flow {
    let mut painted = Candidates::NONE;
    for root in board.open().iter() {
        if painted.contains(root) {
            continue;
        }
        let colouring = Colouring::from(root, board);
        let all = colouring.candidates();
        painted |= all;
        if all.digits().has_several() && all.cells().has_several() {
            colouring.offer_false_colour(board, sink)?;
            colouring.swapped().offer_false_colour(board, sink)?;
            colouring.offer_trapped(board, sink)?;
        }
    }
    CONTINUE
}

/// A block with two candidates.
#[derive(Clone, Copy)]
struct Pair {
    block: Block,
    ends: [Candidate; 2],
}

/// Candidates in two colours, and a tree of the pairs that join them.
#[derive(Clone)]
struct Colouring {
    colours: [Candidates; 2],
    pairs: Vec<Pair>,
}

impl Colouring {
    fn from(root: Candidate, board: &Board) -> Self {
        let mut colouring = Self { colours: [root.into(), Candidates::NONE], pairs: Vec::new() };
        colouring.spread_from(root, board);
        let mut done = 0;
        while let Some(&Pair { ends: [_, far], .. }) = colouring.pairs.get(done) {
            colouring.spread_from(far, board);
            done += 1;
        }
        colouring
    }

    fn spread_from(&mut self, near: Candidate, board: &Board) {
        let other_colour = usize::from(self.colours[0].contains(near));
        for block in near.blocks().into_iter().filter(|block| block.count_in(board.open()) == 2) {
            if let Some(far) = ((block.candidates() & *board.open()) - self.candidates()).first() {
                self.colours[other_colour].insert(far);
                self.pairs.push(Pair { block, ends: [near, far] });
            }
        }
    }

    fn candidates(&self) -> Candidates {
        self.colours[0] | self.colours[1]
    }

    fn swapped(&self) -> Self {
        Self { colours: [self.colours[1], self.colours[0]], pairs: self.pairs.clone() }
    }

    /// Offers to remove the first colour, if it cannot be true.
    fn offer_false_colour(&self, board: &Board, sink: &mut Sink) -> Flow {
        let colour = self.colours[0];
        let struck = rivals(&colour);
        let effect = Effect::eliminate_all(colour);
        if let Some(one) = (struck & colour).first() {
            return sink.offer(effect, |why| {
                self.explain([Role::Off, Role::On], why);
                let other = draw_rival(one, &colour, why);
                write!(why, "; not the first, as {one} and {other} cannot both be true");
            });
        }
        let emptied = board.empty() - (*board.open() - struck).cells() - board.cells_with(0);
        let Some(cell) = emptied.first() else { return CONTINUE };
        sink.offer(effect, |why| {
            self.explain([Role::Off, Role::On], why);
            let in_cell = Candidates::in_cells(Cells::only(cell)) & *board.open();
            why.truth(Block::Cell(cell));
            why.role(Role::Extra, in_cell);
            in_cell.iter().for_each(|candidate| _ = draw_rival(candidate, &colour, why));
            write!(why, "; not the first, which would leave {cell} without a candidate");
        })
    }

    /// Offers to remove the candidates that have rivals of both colours.
    fn offer_trapped(&self, board: &Board, sink: &mut Sink) -> Flow {
        let [one, other] = self.colours.map(|colour| rivals(&colour));
        let trapped = (one & other & *board.open()) - self.candidates();
        sink.offer(Effect::eliminate_all(trapped), |why| {
            let witnesses = trapped.iter().cartesian_product(self.colours);
            let witnesses = witnesses.filter_map(|(victim, colour)| (victim.rivals() & colour).first());
            self.joining(&witnesses.collect()).explain([Role::On, Role::Off], why);
            write!(why, "; both rule out {trapped}");
        })
    }

    /// The part that lies on the paths between `kept`.
    fn joining(&self, kept: &Candidates) -> Self {
        let mut pairs = self.pairs.clone();
        let is_loose = |end: Candidate, pairs: &[Pair]| {
            !kept.contains(end) && pairs.iter().filter(|pair| pair.ends.contains(&end)).count() == 1
        };
        while let Some(at) = pairs.iter().position(|pair| pair.ends.iter().any(|&end| is_loose(end, &pairs)))
        {
            pairs.remove(at);
        }
        let left: Candidates = pairs.iter().flat_map(|pair| pair.ends).collect();
        Self { colours: self.colours.map(|colour| colour & left), pairs }
    }

    fn explain(&self, roles: [Role; 2], why: &mut Why) {
        for &Pair { block, ends: [near, far] } in &self.pairs {
            why.truth(block);
            why.strong_link(near, far);
        }
        roles.into_iter().zip(self.colours).for_each(|(role, colour)| why.role(role, colour));
        let by_digit = |colour: Candidates| {
            colour.digits().iter().map(|it| Candidates::of_digit(it, colour[it])).join(" ")
        };
        let [one, other] = self.colours.map(by_digit);
        write!(why, "one colour is true throughout, {one} or {other}");
    }
}

fn rivals(colour: &Candidates) -> Candidates {
    colour.iter_by_digit().map(Candidate::rivals).collect()
}

/// Draws an arrow to `candidate` from its first rival in `colour`, and gives that rival.
fn draw_rival(candidate: Candidate, colour: &Candidates, why: &mut Why) -> Candidate {
    let rival = (candidate.rivals() & *colour).first().expect("the colour strikes it");
    why.weak_link(rival, candidate);
    rival
}
