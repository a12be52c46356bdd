//! The deadlock in which the boxes cannot each have a target, with frozen boxes counted as walls.

use rustc_hash::FxHashMap;

use super::bits::Bits;
use super::distances::Distances;
use super::floor::{Floor, Mode};

const MOST_REMEMBERED: usize = 20_000;

/// Targets that the same squares can reach are one group.
struct Group<const N: usize> {
    sources: Bits<N>,
    places: usize,
}

/// The test of whether each box can still have a target of its own.
pub struct Pairing<const N: usize> {
    mode: Mode,
    targets: Bits<N>,
    /// By the frozen boxes.
    groups: FxHashMap<Bits<N>, Vec<Group<N>>>,
    given: Vec<Bits<N>>,
}

impl<const N: usize> Pairing<N> {
    pub fn new(mode: Mode, targets: Bits<N>) -> Self {
        Self {
            mode,
            targets,
            groups: FxHashMap::default(),
            given: Vec::new(),
        }
    }

    pub fn is_possible(&mut self, floor: &Floor<N>, boxes: Bits<N>, frozen: Bits<N>) -> bool {
        if self.groups.len() * N > MOST_REMEMBERED {
            self.groups.clear();
        }
        let groups = self.groups.entry(frozen).or_insert_with(|| {
            let distances: Distances<N> = Distances::new(floor, floor.squares - frozen);
            let mut groups: Vec<Group<N>> = Vec::new();
            for sources in (self.targets - frozen)
                .iter()
                .map(|target| distances.sources(self.mode, Bits::of(target)))
            {
                match groups.iter_mut().find(|group| group.sources == sources) {
                    Some(group) => group.places += 1,
                    None => groups.push(Group { sources, places: 1 }),
                }
            }
            groups.sort_by_key(|group| group.sources.len());
            groups
        });
        let mut free = boxes - frozen;
        self.given.clear();
        self.given.resize(groups.len(), Bits::NONE);
        for (index, group) in groups.iter().enumerate() {
            for _ in 0..group.places {
                let mut tried: Bits<N> = Bits::NONE;
                let has_box: bool = give_box(groups, &mut self.given, index, &mut free, &mut tried);
                if !has_box {
                    return false;
                }
            }
        }
        true
    }
}

/// Gives a group one more box, if need be by taking it from a group that can find another.
fn give_box<const N: usize>(
    groups: &[Group<N>],
    given: &mut [Bits<N>],
    group: usize,
    free: &mut Bits<N>,
    tried: &mut Bits<N>,
) -> bool {
    let sources: Bits<N> = groups[group].sources;
    if let Some(bit) = (sources & *free).first() {
        *free = free.toggled(bit);
        given[group] = given[group].toggled(bit);
        return true;
    }
    *tried = *tried | given[group];
    for other in 0..groups.len() {
        let Some(bit) = ((given[other] & sources) - *tried).first() else {
            continue;
        };
        let is_replaced: bool = give_box(groups, given, other, free, tried);
        if is_replaced {
            given[other] = given[other].toggled(bit);
            given[group] = given[group].toggled(bit);
            return true;
        }
    }
    false
}
