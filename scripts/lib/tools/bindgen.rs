//! The part of wasm-bindgen's command line that wasm-pack uses for this project, over the library
//! that does the work. The makers' own crate cannot be compiled without its test runner, which
//! brings a web server and a web client.

use std::path::PathBuf;

use clap::Parser;
use wasm_bindgen_cli_support::Bindgen;

#[derive(Parser)]
#[command(name = "wasm-bindgen", version)]
struct Args {
    input: PathBuf,
    #[arg(long, value_parser = ["web"])]
    target: String,
    #[arg(long)]
    out_dir: PathBuf,
    #[arg(long)]
    out_name: String,
    #[arg(long)]
    typescript: bool,
    #[arg(long)]
    omit_default_module_path: bool,
}

fn main() -> anyhow::Result<()> {
    let args = Args::parse();
    Bindgen::new()
        .input_path(args.input)
        .web(args.target == "web")?
        .out_name(&args.out_name)
        .typescript(args.typescript)
        .omit_default_module_path(args.omit_default_module_path)
        .generate(args.out_dir)
}
