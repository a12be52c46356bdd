//! The deadlock in which the boxes cannot each have a target, with frozen boxes counted as walls.

use rustc_hash::FxHashMap;

use super::bits::{Bit, Bits};
use super::distances::Distances;
use super::floor::{Floor, Mode};

const MOST_REMEMBERED: usize = 20_000;

/// Targets that the same squares can reach are one group.
struct Group<const N: usize> {
    sources: Bits<N>,
    places: usize,
}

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
            let (distances, mut groups) = (
                Distances::new(floor, floor.squares - frozen),
                Vec::<Group<N>>::new(),
            );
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
        (0..groups.len()).all(|group| {
            (0..groups[group].places).all(|_| {
                find_box(
                    groups,
                    &mut self.given,
                    group,
                    &mut free,
                    &mut Bits::NONE.clone(),
                )
                .is_some()
            })
        })
    }
}

/// Gives a group one more box, if need be by taking it from a group that can find another.
fn find_box<const N: usize>(
    groups: &[Group<N>],
    given: &mut [Bits<N>],
    group: usize,
    free: &mut Bits<N>,
    tried: &mut Bits<N>,
) -> Option<Bit> {
    let sources = groups[group].sources;
    let found = (sources & *free)
        .first()
        .inspect(|&bit| *free = free.toggled(bit))
        .or_else(|| {
            *tried = *tried | given[group];
            (0..groups.len()).find_map(|other| {
                let bit = ((given[other] & sources) - *tried).first()?;
                find_box(groups, given, other, free, tried)?;
                given[other] = given[other].toggled(bit);
                Some(bit)
            })
        })?;
    given[group] = given[group].toggled(found);
    Some(found)
}
