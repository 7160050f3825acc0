//! wasm-bindgen's command, as far as wasm-pack calls it, for a machine that must compile it. The
//! makers' own brings a test runner and a web server, which make the first start a fifth slower.

fn main() -> anyhow::Result<()> {
    let args: Vec<_> = std::env::args().collect();
    let has = |flag| args.iter().any(|arg| arg == flag);
    let value = |flag| args.iter().skip_while(|arg| *arg != flag).nth(1).map(String::as_str);
    if has("--version") {
        println!("wasm-bindgen {}", env!("CARGO_PKG_VERSION"));
        return Ok(());
    }
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    match value("--target") {
        Some("web") => bindgen.web(true)?,
        Some("bundler") => bindgen.bundler(true)?,
        Some("nodejs") => bindgen.nodejs(true)?,
        _ => anyhow::bail!("for this target, run: cargo install wasm-bindgen-cli"),
    };
    value("--out-name").map(|name| bindgen.out_name(name));
    bindgen.input_path(&args[1]).typescript(has("--typescript")).debug(has("--debug"));
    bindgen.omit_default_module_path(has("--omit-default-module-path"));
    bindgen.generate(value("--out-dir").unwrap_or("."))
}
