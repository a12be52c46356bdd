//! Facts as a script sees them. A list is shared, so that a large level costs an estimate nothing.

use std::any::TypeId;
use std::sync::Arc;

use rhai::{Array, Dynamic, Engine, EvalAltResult, INT, Map, NativeCallContext, Position};

use super::guard::{Guard, Raised};
use crate::worlds::Fact;

/// What Rhai's arrays can do, by the most arguments that each takes beside the array. For these a
/// list first becomes an array of the script's own.
const OF_ARRAYS: [(usize, &str); 4] = [
    (0, "clear pop reverse shift sum to_debug to_string"),
    (
        1,
        "+ += all append chop dedup filter find find_map get map max min push remove some sort",
    ),
    (
        2,
        "drain extract index_of insert pad reduce reduce_rev retain set split truncate zip",
    ),
    (3, "splice"),
];

/// A list of facts, which no script can change.
#[derive(Clone)]
struct List(Arc<[Dynamic]>);

impl IntoIterator for List {
    type Item = Dynamic;
    type IntoIter = Box<dyn Iterator<Item = Dynamic>>;

    fn into_iter(self) -> Self::IntoIter {
        Box::new((0..self.0.len()).map(move |index| self.0[index].clone()))
    }
}

impl List {
    /// As in an array, a negative index counts from the end.
    fn item(&mut self, index: INT) -> Result<Dynamic, Raised> {
        let length: usize = self.0.len();
        let from_start: INT = if index < 0 {
            index + length as INT
        } else {
            index
        };
        let item: Option<&Dynamic> = usize::try_from(from_start)
            .ok()
            .and_then(|index| self.0.get(index));
        item.cloned()
            .ok_or_else(|| EvalAltResult::ErrorArrayBounds(length, index, Position::NONE).into())
    }
}

pub fn value_of(fact: &Fact) -> Dynamic {
    match fact {
        Fact::Number(number) => Dynamic::from_int(*number),
        Fact::Flag(flag) => Dynamic::from_bool(*flag),
        Fact::Text(text) => text.as_str().into(),
        Fact::List(items) => Dynamic::from(List(items.iter().map(value_of).collect())),
        Fact::Record(facts) => {
            let field = |(name, fact): &(&str, Fact)| ((*name).into(), value_of(fact));
            Dynamic::from_map(facts.0.iter().map(field).collect::<Map>())
        }
    }
}

pub fn register(engine: &mut Engine, guard: &Arc<Guard>) {
    engine
        .register_type_with_name::<List>("array")
        .register_iterator::<List>()
        .register_indexer_get(List::item)
        .register_get("len", |list: &mut List| list.0.len() as INT)
        .register_fn("len", |list: List| list.0.len() as INT)
        .register_get("is_empty", |list: &mut List| list.0.is_empty())
        .register_fn("is_empty", |list: List| list.0.is_empty())
        .register_fn("contains", contains);

    let [list, array, any]: [TypeId; 3] = [
        TypeId::of::<List>(),
        TypeId::of::<Array>(),
        TypeId::of::<Dynamic>(),
    ];
    for (most, names) in OF_ARRAYS {
        for name in names.split(' ') {
            for others in 0..=most {
                let types: Vec<TypeId> = [vec![list], vec![any; others]].concat();
                forward(engine, guard, name, &types);
            }
        }
    }
    for name in ["==", "!=", "+", "+=", "append"] {
        for types in [[list, list], [list, array], [array, list]] {
            forward(engine, guard, name, &types);
        }
    }
    forward(engine, guard, "zip", &[list, list, any]);
    forward(engine, guard, "zip", &[array, list, any]);

    let guard: Arc<Guard> = guard.clone();
    engine.register_fn("to_array", move |list: List| copied(&list, &guard));
    engine.register_fn("to_array", |array: Array| array);
}

fn contains(context: NativeCallContext, list: List, wanted: Dynamic) -> Result<bool, Raised> {
    for item in list {
        if context.call_native_fn("==", (item, wanted.clone()))? {
            return Ok(true);
        }
    }
    Ok(false)
}

fn copied(list: &List, guard: &Guard) -> Result<Dynamic, Raised> {
    let array: Dynamic = Dynamic::from_array(list.0.to_vec());
    guard.charge_for(&array, 1)?;
    Ok(array)
}

/// Makes arrays of the arguments that `types` gives as lists, and calls the arrays' function.
fn forward(engine: &mut Engine, guard: &Arc<Guard>, name: &'static str, types: &[TypeId]) {
    let guard: Arc<Guard> = guard.clone();
    let is_list: Vec<bool> = types.iter().map(|&it| it == TypeId::of::<List>()).collect();
    engine.register_raw_fn(name, types, move |context, arguments| {
        for (argument, &is_list) in arguments.iter_mut().zip(&is_list) {
            let list: Option<List> = argument.read_lock::<List>().map(|list| list.clone());
            let Some(list) = list.filter(|_| is_list) else {
                continue;
            };
            let array: Dynamic = copied(&list, &guard)?;
            **argument = if argument.is_read_only() {
                array.into_read_only()
            } else {
                array
            };
        }
        context.call_native_fn_raw(name, true, arguments)
    });
}
