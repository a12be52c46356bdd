//! The reasons, in sentences.

use super::numbers::{number, order, serial, told_apart};
use super::why::Why;
use crate::play::Finding;
use crate::search::{Cost, End, Order, Pass, Priority, Record, RecordId, Trace, Turn};
use crate::text::{counted, thousands};
use crate::worlds::{Agent, Outcome, Puzzle, WorldKind};

const LOCK: &str = "a plan so far went through a lock without its key";

/// What the agent does where its rule leaves a choice.
pub fn tie_rule<W: Puzzle>(found: &Finding<W>) -> Option<&'static str> {
    Some(match order(found)? {
        Order::Oldest | Order::Newest => "Siblings go in the order of their moves.",
        Order::Within { .. } => "Siblings go by the cost, then the order, of their moves.",
        Order::Lowest(_) => "The lowest goes first, and of equals the newest.",
        Order::Layers => "The smaller layer goes first, and equal ones take turns.",
        Order::Asked => return None,
    })
}

/// Why the node of `step` was taken before the others that were waiting.
pub fn why_taken<W: Puzzle>(world: &W, found: &Finding<W>, step: u64) -> String {
    let trace: &Trace = &found.trace;
    let name = |id: RecordId| world.name_of(trace.record(id).glimpse.place);
    let own_number: u32 = trace.current(step).map_or(0, |id| serial(trace, id));
    let among = |rivals: u32| thousands(u64::from(rivals) + 1);
    match Why::at(trace, step) {
        Why::NotBegun if trace.steps() == 0 && found.agent() == Agent::Program => {
            format!("{} asked for no node.", found.entrant.agent_title())
        }
        Why::NotBegun if trace.steps() == 0 && found.report.status == Outcome::Failed => {
            "The search failed before it took a node.".to_owned()
        }
        Why::NotBegun if trace.steps() == 0 => "There was nothing to search.".to_owned(),
        Why::NotBegun => "Nothing has been taken yet.".to_owned(),
        Why::Sampled => {
            "This part of the search is sampled, so its rivals were not kept.".to_owned()
        }
        Why::Unranked => {
            "This solver takes positions by strategies of its own, and by no one value.".to_owned()
        }
        Why::Asked(seen) => seen.in_words(&found.entrant.agent_title(), name),
        Why::Root { search } => root(W::KIND, search),
        Why::NewPass { pass: 1, limit, .. } if step > 1 => {
            format!("A new round begins, since {LOCK}. The start's h sets the limit, {limit}.")
        }
        Why::NewPass {
            pass,
            limit,
            least_cut_off,
        } => new_pass(pass, limit, least_cut_off),
        Why::Alone => "It was the only node waiting.".to_owned(),
        Why::Oldest { rivals, next } => format!(
            "It was the oldest of {} waiting: no. {own_number}, before {}, no. {}.",
            among(rivals),
            name(next),
            serial(trace, next)
        ),
        Why::Newest {
            rivals,
            next,
            backs_up,
        } => format!(
            "{}It was the newest of {} waiting: no. {own_number}, after {}, no. {}.",
            backing_up(backs_up),
            among(rivals),
            name(next),
            serial(trace, next)
        ),
        Why::Lowest {
            priority,
            value,
            rivals,
            next,
            next_value,
        } => {
            let [value, next_value] = told_apart(value, next_value);
            let letter: char = letter(priority);
            format!(
                "Its {letter} = {value} was the lowest of {} waiting. The next best, {}, had {letter} = {next_value}.",
                among(rivals),
                name(next)
            )
        }
        Why::Tie {
            priority,
            value,
            equals,
            next,
        } => {
            let more: String = match equals - 1 {
                0 => String::new(),
                more => format!(" and {}", counted(more as usize, "other", "others")),
            };
            format!(
                "Its {} = {} was the lowest, level with {}{more}. A tie goes to the newest, which this was.",
                letter(priority),
                number(value),
                name(next)
            )
        }
        Why::OnTop {
            f,
            limit,
            rivals,
            backs_up,
            best,
        } => {
            format!("{}{}", backing_up(backs_up), on_top(f, limit, rivals, best))
        }
        Why::NewLayer { end, own, other } => new_layer(end, own, other),
        Why::InLayer { end, layer } => format!(
            "Layer {layer} from the {} is finished before any other, and this was its oldest node.",
            end_name(end)
        ),
    }
}

/// What expanding the node of `step` gave. `None` where the trace does not hold that.
pub fn what_came_of(trace: &Trace, step: u64) -> Option<String> {
    let turn: &Turn = trace.turn(step)?;
    let pass: &Pass = trace.pass(step)?;
    let order: Order = pass.order?;
    if let Some(&(_, cost)) = pass.goals.iter().find(|&&(at, _)| at == step) {
        let goes_on: bool =
            step < trace.steps() && trace.pass_index(step + 1) == trace.pass_index(step);
        return Some(match order {
            Order::Oldest | Order::Newest => {
                "One of its children is the goal, so the search ends.".to_owned()
            }
            Order::Layers => {
                "One of its children is known to the other end, so the two meet.".to_owned()
            }
            Order::Asked => format!("Then the program gave its plan, which costs {cost}."),
            Order::Within { .. } if goes_on => {
                format!("It is the goal, at a cost of {cost}. The pass goes on, for a cheaper way.")
            }
            Order::Lowest(_) | Order::Within { .. } => {
                format!("It is the goal, at a cost of {cost}.")
            }
        });
    }
    let children: Vec<&Record> = trace
        .children(trace.current(step)?)
        .map(|id| trace.record(id))
        // A node that is expanded again has had its children.
        .filter(|child| child.generated_at() == step)
        .collect();
    let count = |test: fn(&Record) -> bool| children.iter().filter(|it| test(it)).count();
    let fates: [(usize, &str, &str); 3] = [
        (
            count(Record::is_kept),
            "joins the frontier",
            "join the frontier",
        ),
        (count(|it| it.is_cut_off), "is cut off", "are cut off"),
        (count(|it| it.h.is_err()), "is pruned", "are pruned"),
    ];
    let told: Vec<String> = fates
        .into_iter()
        .filter(|&(count, ..)| count > 0)
        .map(|(count, one, many)| counted(count, one, many))
        .collect();
    let mut text: String = if told.is_empty() {
        "It leads to nothing new.".to_owned()
    } else {
        format!("Of its children, {}.", told.join(" and "))
    };
    if pass.limit().is_some() && turn.frontier == 0 {
        text += " The stack is empty, so the pass is over.";
    }
    Some(text)
}

fn root(world: WorldKind, search: usize) -> String {
    match (world, search) {
        (WorldKind::Wumpus, _) => format!(
            "Route {search} begins where the explorer stands, now that it has chosen where to go."
        ),
        (_, 1) => "It is the start, and nothing else was waiting.".to_owned(),
        _ => format!("Round {search} begins at the start again, since {LOCK}."),
    }
}

fn new_pass(pass: usize, limit: f64, least_cut_off: Option<f64>) -> String {
    let Some(least) = least_cut_off else {
        return format!("Pass {pass} begins at the start, whose h sets the first limit, {limit}.");
    };
    let rise: String = if least == limit {
        "the least f that was cut off".to_owned()
    } else if least.ceil() == limit {
        format!(
            "the least f that was cut off, {}, rounded up",
            number(least)
        )
    } else {
        format!(
            "a stride past the least f that was cut off, {}",
            number(least)
        )
    };
    format!(
        "The stack ran out, so pass {pass} begins at the start. The limit rises to {limit}: {rise}."
    )
}

fn on_top(f: f64, limit: f64, rivals: u32, best: Option<Cost>) -> String {
    let place: String = match rivals {
        0 => "It was alone on the stack".to_owned(),
        _ => format!(
            "It was the newest of {} on the stack",
            thousands(u64::from(rivals) + 1)
        ),
    };
    match best {
        None => format!(
            "{place}, and its f = {} is within the limit of {limit}.",
            number(f)
        ),
        Some(cost) => {
            format!("{place}, and its g is under {cost}, the cost of the best plan so far.")
        }
    }
}

fn new_layer(end: End, own: u32, other: u32) -> String {
    let end: &str = end_name(end);
    let own_nodes: String = counted(own as usize, "node", "nodes");
    let choice: String = if own == other {
        format!("Each end had {own_nodes} waiting, and it was the {end}'s turn.")
    } else {
        format!(
            "The {end}'s layer was the smaller: {own_nodes} against {}.",
            thousands(other.into())
        )
    };
    format!("{choice} This was its oldest node.")
}

fn backing_up(backs_up: bool) -> &'static str {
    if backs_up {
        "The last node led no further, so the search backs up. "
    } else {
        ""
    }
}

fn end_name(end: End) -> &'static str {
    match end {
        End::Start => "start",
        End::Goal => "goal",
    }
}

fn letter(priority: Priority) -> char {
    match priority {
        Priority::Cost => 'g',
        Priority::Estimate => 'h',
        Priority::Sum | Priority::Weighted(_) => 'f',
    }
}
