//! A script that is compiled for one level, and gives a value for each state.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rhai::{AST, Dynamic, Engine, EvalContext, Scope};

use super::engine;
use super::error::{ScriptError, innermost_position, kind};
use super::guard::{Guard, Raised};
use super::lists::value_of;
use crate::search::Meter;
use crate::worlds::Facts;

type Variables = Vec<(&'static str, Dynamic)>;

/// What a script can name without defining it.
struct Known {
    level: Variables,
    view: Mutex<Variables>,
}

impl Known {
    fn view(&self) -> MutexGuard<'_, Variables> {
        self.view.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn get(&self, wanted: &str) -> Option<Dynamic> {
        let view: MutexGuard<Variables> = self.view();
        let mut all = view.iter().chain(&self.level);
        all.find(|(name, _)| *name == wanted)
            .map(|(_, value)| value.clone())
    }

    fn names(&self) -> Vec<&'static str> {
        let view: MutexGuard<Variables> = self.view();
        view.iter().chain(&self.level).map(|it| it.0).collect()
    }
}

/// A script that knows its level.
pub struct Estimator {
    engine: Engine,
    compiled: AST,
    known: Arc<Known>,
    guard: Arc<Guard>,
}

impl Estimator {
    pub(super) fn new(source: &str, level: &Facts, meter: Meter) -> Result<Self, ScriptError> {
        let guard: Arc<Guard> = Arc::new(Guard::new(meter));
        let known: Arc<Known> = Arc::new(Known {
            level: variables(level).collect(),
            view: Mutex::default(),
        });
        let mut engine: Engine = engine::guarded_by(&guard);
        let (facts, limits) = (known.clone(), guard.clone());
        // Rhai marks this as deprecated only to say that it may change.
        #[allow(deprecated)]
        engine.on_var(move |name, _, context| look_up(name, context, &facts, &limits));
        let compiled: AST = engine::compile(&mut engine, source)?;
        Ok(Self {
            engine,
            compiled,
            known,
            guard,
        })
    }

    /// Finite, and not negative. An error with a [`ScriptError::stop`] is no fault of the script's.
    pub fn estimate(&mut self, view: Facts) -> Result<f32, ScriptError> {
        self.estimate_of(&view)
    }

    pub(super) fn estimate_of(&mut self, view: &Facts) -> Result<f32, ScriptError> {
        {
            let mut held: MutexGuard<Variables> = self.known.view();
            held.clear();
            held.extend(variables(view));
        }
        self.guard.begin();
        let result: Result<Dynamic, Raised> = self.engine.eval_ast(&self.compiled);
        match (self.guard.end(), result) {
            (Some(halt), Err(error)) if halt.stop.is_none() => {
                Err(halt.at(innermost_position(&error)))
            }
            (Some(halt), _) => Err(halt),
            (None, Err(error)) => Err(ScriptError::of_running(&error, &self.known.names())),
            (None, Ok(value)) => checked(&value).map_err(ScriptError::new),
        }
    }
}

fn variables(facts: &Facts) -> impl Iterator<Item = (&'static str, Dynamic)> {
    facts.0.iter().map(|(name, fact)| (*name, value_of(fact)))
}

/// Rhai asks this at each use of a variable. `None` leaves it to find the script's own.
fn look_up(
    name: &str,
    mut context: EvalContext,
    known: &Known,
    guard: &Guard,
) -> Result<Option<Dynamic>, Raised> {
    let scope: &mut Scope = context.scope_mut();
    let Some(own) = scope.get(name) else {
        return Ok(known.get(name));
    };
    guard.charge_for(own, 1)?;
    if !own.is_shared() {
        return Ok(None);
    }
    // A closure is about to take it. It gets a copy, for shared values could form a cycle, which
    // would never be freed.
    let copy: Dynamic = own.flatten_clone();
    match scope.get_mut(name) {
        Some(variable) => {
            *variable = copy;
            Ok(None)
        }
        None => Ok(Some(copy)),
    }
}

fn checked(value: &Dynamic) -> Result<f32, String> {
    let whole = |_| value.as_int().map(|whole| whole as f64);
    let Ok(number) = value.as_float().or_else(whole) else {
        return Err(if value.is_unit() {
            "the script ends without a value; its last line must be the estimate".to_owned()
        } else {
            format!(
                "the value must be a number, not {}",
                kind(value.type_name())
            )
        });
    };
    let estimate: f32 = number as f32;
    if number.is_nan() {
        Err("the value is not a number, as after 0.0 / 0.0 or sqrt(-1)".to_owned())
    } else if number < 0.0 {
        Err(format!(
            "the value is {value}, but an estimate cannot be negative"
        ))
    } else if estimate.is_infinite() {
        Err("the value is infinite or too large".to_owned())
    } else {
        // The frontier sorts by bits, in which -0 is above every other number.
        Ok(estimate.abs())
    }
}
