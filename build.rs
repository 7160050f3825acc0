//! Names each kind of build, since a feature counts on one kind of target only.

fn main() {
    cfg_aliases::cfg_aliases! {
        cli: { all(feature = "cli", not(target_arch = "wasm32")) },
        // The fuzz targets take in all that a page does, on any target.
        bindings: { all(feature = "bindings", any(target_arch = "wasm32", fuzzing)) },
        analysis: { all(feature = "analysis", bindings) },
    }
}
