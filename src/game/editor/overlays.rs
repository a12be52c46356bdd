//! What the solver draws over the level: faults, solutions, the critique and a suggested edit.

use bevy::ecs::query::QueryData;

use super::editable::Editable;
use super::intent::check::Rehearsed;
use super::judge::{Judgement, ShowsSolution};
use super::review::marks;
use super::review::report::{OtherWay, Review};
use super::review::view::{LitRow, ReviewView};
use super::tabs::Tab;
use crate::picture::{Picture, overlay, palette};
use crate::play::{Rehearsal, Way};

/// All that is known of the level on the editor's board.
#[derive(QueryData)]
pub struct Known {
    judgement: &'static Judgement,
    shows_solution: &'static ShowsSolution,
    rehearsed: Option<&'static Rehearsed>,
    review: Option<&'static Review>,
    lit_row: &'static LitRow,
}

pub fn draw<W: Editable>(
    picture: &mut Picture,
    world: &W,
    known: &KnownItem,
    tab: Tab,
    view: ReviewView,
) {
    // The critique's marks come and go with their legend.
    let review: Option<&Review> = known.review.filter(|_| tab == Tab::Critique);
    if let Some(review) = review {
        marks::draw(picture, world, review, view, *known.lit_row);
    }
    let intended: Option<&Rehearsal> = known.rehearsed.map(|rehearsed| &rehearsed.0);
    let best: &Way = &known.judgement.solution;
    match review.map(|review| &review.other_way) {
        Some(OtherWay::Found { way, .. }) if view.shows_other_way => {
            let ways = [(best, palette::AGENT), (way, palette::EXPLORED_FROM_GOAL)];
            overlay::two_ways(picture, world, ways);
        }
        _ if known.shows_solution.0 => draw_solution(picture, world, best, intended),
        _ => {}
    }
    for fault in known.judgement.faults_and_warnings() {
        overlay::faults(picture, world, &fault.places);
    }
    if let Some(intended) = intended {
        draw_breach(picture, world, intended);
    }
}

fn draw_solution<W: Editable>(
    picture: &mut Picture,
    world: &W,
    best: &Way,
    intended: Option<&Rehearsal>,
) {
    match intended.filter(|intended| intended.outcome.is_ok() && intended.way != *best) {
        Some(intended) => {
            let ways = [(best, palette::AGENT), (&intended.way, palette::PLAYER)];
            overlay::two_ways(picture, world, ways);
        }
        None => overlay::way(picture, world, best, palette::AGENT),
    }
}

/// The intended solution as far as it goes, if that is not to a win.
fn draw_breach<W: Editable>(picture: &mut Picture, world: &W, intended: &Rehearsal) {
    if let Err(breach) = &intended.outcome
        && let Some(caption) = breach.caption()
        && let Some(&end) = intended.way.places.last()
    {
        overlay::way(picture, world, &intended.way, palette::PLAYER.faded(0.7));
        if world.sheet_of(end) == picture.sheet {
            overlay::callout(picture, world, end, &caption);
        }
    }
}
