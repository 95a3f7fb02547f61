//! `bubble-bindgen page|worker WASM FOLDER`. The library behind wasm-bindgen's command compiles in a fraction of the
//! time that the command and worker-build take, and Cargo.lock keeps it at the version of the crate.

use std::error::Error;
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<_> = std::env::args().skip(1).collect();
    let [host, wasm, folder] = &args[..] else { return Err("expected page|worker WASM FOLDER".into()) };
    let mut bindgen = Bindgen::new();
    match host.as_str() {
        "page" => bindgen.web(true)?.typescript(true).omit_default_module_path(false),
        // worker/instance.js replaces an instance that has panicked.
        "worker" => bindgen
            .module(true)?
            .out_name("index")
            .reset_state_function(true)
            .force_enable_abort_handler(true),
        _ => return Err("expected page or worker".into()),
    };
    Ok(bindgen.input_path(wasm).remove_producers_section(true).generate(folder)?)
}
