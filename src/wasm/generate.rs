//! What to generate.

use std::fmt;

use serde::{
    Deserialize, Deserializer,
    de::{self, Unexpected, Visitor},
};
use wasm_bindgen::prelude::*;

use super::{
    Outcome, board,
    fault::Fault,
    numbers::{Count, spelled},
    options::{RuleSet, Settings},
    search::Watch,
    strict::keys_of,
    words::Word,
};
use crate::{Request, Style, generate::generate_within, search::budget::Budget};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct RequestKeys {
    height: Count,
    width: Count,
    moves: Count,
    #[serde(deserialize_with = "seed")]
    seed: String,
    helpers: Option<Count>,
    style: Option<Word<Style>>,
    no_dead_ends: Option<bool>,
    rules: Option<RuleSet>,
    unique: Option<bool>,
}

fn seed<'de, D: Deserializer<'de>>(value: D) -> Result<String, D::Error> {
    struct Seed;

    impl Visitor<'_> for Seed {
        type Value = String;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("a string or an integer")
        }

        fn visit_str<E: de::Error>(self, text: &str) -> Result<String, E> {
            Ok(text.into())
        }

        fn visit_f64<E: de::Error>(self, number: f64) -> Result<String, E> {
            ((number.fract() == 0.0).then(|| spelled(number)))
                .ok_or_else(|| E::invalid_value(Unexpected::Unit, &self))
        }
    }

    value.deserialize_any(Seed)
}

#[wasm_bindgen]
pub fn generate(options: &JsValue) -> Outcome<JsValue> {
    let (settings, keys) = Settings::read_beside(options, keys_of::<RequestKeys>())
        .and_then(|(settings, record)| Ok((settings, record.read::<RequestKeys>()?)))
        .map_err(Fault::in_options)?;
    let request = Request::new(keys.height.0, keys.width.0, keys.moves.0, &keys.seed)
        .helpers(keys.helpers.map_or(0, |count| count.0))
        .style(keys.style.map(|style| style.0).unwrap_or_default())
        .no_dead_ends(keys.no_dead_ends.unwrap_or_default())
        .unique(keys.unique.unwrap_or_default())
        .rules(keys.rules.unwrap_or_default().into());
    request.check()?;
    let watch = Watch::default();
    let budget = &mut Budget::new(watch.options(&settings));
    let found = watch.outcome(generate_within(&request, settings.rules, budget))?;
    Ok(board::write(&found))
}
