//! What the lemmas of a run add to the cost of the nodes that rest on them.

use crate::classic::explainer::implication::links::Id;
use crate::shared::bits::Bits;

pub(super) struct Burdens<const W: usize> {
    /// By lemma. A pattern has none.
    complexities: Vec<u32>,
    /// The candidates that a lemma with a complexity turned off.
    carriers: Bits<W>,
    /// By carrier, the number of its lemma.
    lemma_of: Vec<u16>,
}

impl<const W: usize> Burdens<W> {
    pub fn new(candidates: usize) -> Self {
        Self { complexities: Vec::new(), carriers: Bits::NONE, lemma_of: vec![0; candidates] }
    }

    #[inline]
    pub fn clear(&mut self) {
        self.complexities.clear();
        self.carriers = Bits::NONE;
    }

    /// The number that the next lemma will have.
    #[inline]
    pub fn next_lemma(&self) -> u16 {
        self.complexities.len() as u16
    }

    /// Adds a lemma, with the candidates that it has turned off.
    #[inline]
    pub fn add(&mut self, complexity: u32, victims: &[Id]) {
        if complexity > 0 {
            for &victim in victims {
                self.lemma_of[usize::from(victim)] = self.next_lemma();
                self.carriers.insert(victim.into());
            }
        }
        self.complexities.push(complexity);
    }

    /// The complexity of the lemmas in a lineage. One with several victims there counts once.
    #[inline]
    pub fn of(&self, lineage: Bits<W>) -> u32 {
        let mut burden = 0;
        if !self.complexities.is_empty() {
            let mut counted = Bits::<W>::NONE;
            for carrier in (lineage & self.carriers).iter() {
                let lemma = usize::from(self.lemma_of[carrier]);
                burden += if counted.contains(lemma) { 0 } else { self.complexities[lemma] };
                counted.insert(lemma);
            }
        }
        burden
    }
}
