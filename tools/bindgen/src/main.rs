//! Writes the JavaScript glue for a module: `bindgen <module.wasm> <folder>`.
//!
//! This stands in for the `wasm-bindgen` command. It shares the library's lock file, so the two
//! versions cannot drift apart.

use std::{env, error::Error};

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let [module, folder] = arguments.as_slice() else {
        return Err("usage: bindgen <module.wasm> <folder>".into());
    };
    Bindgen::new()
        .input_path(module)
        .out_name("glue")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .generate(folder)?;
    Ok(())
}
