//! Arithmetic as a student expects it. Rhai's own `sqrt` and the like take only decimal numbers.

use rhai::{Array, Dynamic, Engine, EvalAltResult, FLOAT, INT, NativeCallContext, Position};

use super::guard::Raised;

type OfOne = fn(FLOAT) -> FLOAT;
type OfTwo = fn(FLOAT, FLOAT) -> FLOAT;

pub fn register(engine: &mut Engine) {
    let of_one: [(&str, OfOne); 4] = [
        ("sqrt", FLOAT::sqrt),
        ("exp", FLOAT::exp),
        ("ln", FLOAT::ln),
        ("log", FLOAT::log10),
    ];
    for (name, function) in of_one {
        engine.register_fn(name, move |x: INT| function(x as FLOAT));
    }
    for name in ["floor", "ceil", "ceiling", "round", "int"] {
        engine.register_fn(name, |x: INT| x);
    }
    engine.register_fn("ceil", FLOAT::ceil);

    let of_two: [(&str, OfTwo); 3] = [
        ("hypot", FLOAT::hypot),
        ("pow", FLOAT::powf),
        ("log", FLOAT::log),
    ];
    for (name, function) in of_two {
        engine.register_fn(name, move |x: Dynamic, y: Dynamic| -> Result<_, Raised> {
            Ok(function(decimal(&x)?, decimal(&y)?))
        });
    }

    for name in ["min", "max"] {
        engine.register_fn(name, move |context: NativeCallContext, items: Array| {
            let mut items = items.into_iter();
            let first: Dynamic = items.next().ok_or_else(|| {
                EvalAltResult::ErrorArithmetic(
                    format!("an empty list has no {name}"),
                    Position::NONE,
                )
            })?;
            fold(&context, name, first, items)
        });
        engine.register_fn(
            name,
            move |context: NativeCallContext, x: Dynamic, y: Dynamic, z: Dynamic| {
                fold(&context, name, x, [y, z])
            },
        );
    }
    engine.register_fn("sum", |context: NativeCallContext, items: Array| {
        fold(&context, "+", Dynamic::ZERO, items)
    });
}

fn decimal(value: &Dynamic) -> Result<FLOAT, Raised> {
    let whole = |_| value.as_int().map(|whole| whole as FLOAT);
    value.as_float().or_else(whole).map_err(|found| {
        EvalAltResult::ErrorMismatchDataType("a number".into(), found.into(), Position::NONE).into()
    })
}

fn fold(
    context: &NativeCallContext,
    function: &str,
    first: Dynamic,
    rest: impl IntoIterator<Item = Dynamic>,
) -> Result<Dynamic, Raised> {
    rest.into_iter().try_fold(first, |so_far, next| {
        context.call_native_fn(function, (so_far, next))
    })
}
