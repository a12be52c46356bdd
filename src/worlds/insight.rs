//! What each world can tell a player about a position, beyond its rules.

use super::{Agent, Choice, Fault, Heuristic, Outcome, Puzzle};
use crate::search::{Budget, Glimpse, Place, Unobserved};

/// Values for each place. A list is empty where the world cannot tell.
#[derive(Clone, Debug, Default)]
pub struct Survey {
    pub estimates: Vec<Option<f32>>,
    pub distances: Vec<Option<u32>>,
    /// Nothing can be won from here.
    pub is_dead: Vec<bool>,
}

impl Survey {
    /// The true distance from a place, if the heuristic guesses higher.
    pub fn overestimate(&self, place: Place) -> Option<u32> {
        let estimate = (*self.estimates.get(place as usize)?)?;
        (*self.distances.get(place as usize)?).filter(|&distance| estimate > distance as f32)
    }
}

/// What hints, warnings and walking by mouse need of a world.
pub trait Insight: Puzzle {
    /// Whether a solver may speak about a position. In a hidden world that would give it away.
    const IS_OPEN: bool = true;

    fn survey(&self, _heuristic: Heuristic) -> Survey {
        Survey::default()
    }

    /// The values that hold in one position. They can depend only on its [`Glimpse::progress`].
    fn survey_in(&self, _position: &Glimpse, heuristic: Heuristic) -> Survey {
        self.survey(heuristic)
    }

    /// Why a position is lost, if a quick look shows it.
    fn obvious_loss(&self, _state: &Self::State) -> Option<Fault> {
        None
    }

    /// Whether to say unasked that this position is lost, if it is.
    fn is_time_to_warn(&self, _state: &Self::State) -> bool {
        true
    }

    /// The moves that walk the player to a place.
    fn walk_to(&self, state: &Self::State, place: Place) -> Option<Vec<Self::Action>>;

    /// How many moves of a plan make one hint.
    fn hint_length(&self, _state: &Self::State, _plan: &[Self::Action]) -> usize {
        1
    }

    fn hint_in_words(&self, state: &Self::State, moves: &[Self::Action]) -> String;

    /// How the quickest agent fares from a position.
    fn quick_outcome(&self, state: &Self::State, budget: &Budget) -> Outcome {
        self.solve(
            state,
            Choice::of::<Self>(Agent::Auto),
            budget,
            &mut Unobserved,
        )
        .status
    }
}
