//! The part of Rhai that a script is given, and the limits that Rhai keeps.

use std::sync::{Arc, LazyLock};

use rhai::packages::{
    ArithmeticPackage, BasicArrayPackage, BasicFnPackage, BasicIteratorPackage, BasicMapPackage,
    BasicMathPackage, BasicStringPackage, LogicPackage, Package,
};
use rhai::{AST, Array, Dynamic, Engine, INT, Module, OptimizationLevel, ParseError};

use super::error::ScriptError;
use super::guard::{Guard, Raised};
use super::{lists, numbers};

const MOST_EXPRESSION_DEPTH: usize = 100;
const MOST_CALL_DEPTH: usize = 48;
const MOST_VARIABLES: usize = 256;
const MOST_ITEMS: usize = 100_000;
const MOST_TEXT_BYTES: usize = 100_000;
/// For names and quoted text, which one step can copy.
const MOST_WORD_BYTES: usize = 256;

/// Left out are `sleep`, and whatever makes much data out of little, such as `blob` and `split`.
static LIBRARY: LazyLock<Arc<Module>> = LazyLock::new(|| {
    let mut library: Module = Module::new();
    ArithmeticPackage::init(&mut library);
    BasicArrayPackage::init(&mut library);
    BasicFnPackage::init(&mut library);
    BasicIteratorPackage::init(&mut library);
    BasicMapPackage::init(&mut library);
    BasicMathPackage::init(&mut library);
    BasicStringPackage::init(&mut library);
    LogicPackage::init(&mut library);
    // Otherwise each call searches all of them, which is most of the time of an estimate.
    library.register_lazy_functions().build_index();
    Arc::new(library)
});

pub fn guarded_by(guard: &Arc<Guard>) -> Engine {
    // A raw engine's `print` and `debug` write nothing.
    let mut engine: Engine = Engine::new_raw();
    engine
        .register_global_module(LIBRARY.clone())
        .set_max_expr_depths(MOST_EXPRESSION_DEPTH, MOST_EXPRESSION_DEPTH)
        .set_max_call_levels(MOST_CALL_DEPTH)
        .set_max_variables(MOST_VARIABLES)
        .set_max_array_size(MOST_ITEMS)
        .set_max_map_size(MOST_ITEMS)
        .set_fail_on_invalid_map_property(true)
        // The optimiser would work outside the guard, and make constants that cost no step to copy.
        .set_optimization_level(OptimizationLevel::None)
        .disable_symbol("eval")
        // It is the one way to use a value that the guard is not told of.
        .disable_symbol("this");
    numbers::register(&mut engine);
    lists::register(&mut engine, guard);
    register_text(&mut engine);

    let padding: Arc<Guard> = guard.clone();
    engine.register_fn(
        "pad",
        move |array: &mut Array, length: INT, item: Dynamic| pad(array, length, item, &padding),
    );
    let stepping: Arc<Guard> = guard.clone();
    engine.on_progress(move |_| (!stepping.step()).then_some(Dynamic::UNIT));
    engine
}

pub fn compile(engine: &mut Engine, source: &str) -> Result<AST, ScriptError> {
    let mut words = source.split(|mark: char| !mark.is_ascii_alphanumeric() && mark != '_');
    if let Some(word) = words.find(|word| word.len() > MOST_WORD_BYTES) {
        return Err(ScriptError::new(format!("`{word:.20}…` is too long")));
    }
    engine.set_max_string_size(MOST_WORD_BYTES);
    let compiled: Result<AST, ParseError> = engine.compile(source);
    engine.set_max_string_size(MOST_TEXT_BYTES);
    compiled.map_err(|error| ScriptError::of_parsing(&error))
}

/// Enough to look at a name, and to make a key for a record.
fn register_text(engine: &mut Engine) {
    engine
        .register_fn("len", |text: &str| text.chars().count() as INT)
        .register_fn("get$len", |text: &str| text.chars().count() as INT)
        .register_fn("+", |text: &str, number: INT| format!("{text}{number}"))
        .register_fn("+", |number: INT, text: &str| format!("{number}{text}"));
}

/// Rhai's own would not count what a closure holds.
fn pad(array: &mut Array, length: INT, item: Dynamic, guard: &Guard) -> Result<(), Raised> {
    let length: usize = usize::try_from(length).unwrap_or(0).max(array.len());
    guard.charge_for(&item, length - array.len())?;
    array.resize(length, item);
    Ok(())
}
