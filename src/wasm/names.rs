//! The TypeScript unions of names, such as `type Strategy = "kennedy" | …`, from the Rust enums.

use wasm_bindgen::prelude::wasm_bindgen;

use crate::game::Outcome;
use crate::grid::Variant;
use crate::playback::Purpose;
use crate::strategy::Strategy;
use crate::text::{Mode, Word};

/// Each enum needs `ALL` and a `const fn name`.
macro_rules! unions {
    ($($type:ident),*) => {$(
        #[allow(dead_code, reason = "rustc does not see that the custom section uses these")]
        const _: () = {
            const NAMES: [&str; $type::ALL.len()] = {
                let mut names = [""; $type::ALL.len()];
                let mut index = 0;
                while index < names.len() {
                    names[index] = $type::ALL[index].name();
                    index += 1;
                }
                names
            };
            const JOINED: &str = const_str::join!(&NAMES, "\" | \"");
            #[wasm_bindgen(typescript_custom_section)]
            const UNION: &str =
                const_str::concat!("export type ", stringify!($type), " = \"", JOINED, "\";");
        };
    )*};
}

unions!(Mode, Outcome, Purpose, Strategy, Variant, Word);

#[wasm_bindgen(typescript_custom_section)]
const WORDS: &str = "export type Words = Partial<Record<Word, string>>;";
