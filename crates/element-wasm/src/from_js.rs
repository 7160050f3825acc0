//! Reads the values that the project's own TypeScript passes, whose types guarantee their shape.
//!
//! serde's `Deserialize` would do the same, but its error messages bring float formatting, which
//! adds an eighth to the download.

use js_sys::Reflect;
use knight_core::Variant;
use knight_session::playback::{Mode, Purpose};
use knight_session::text::{Param, Params};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

pub fn from_js<T: FromJs + Tsify>(value: &Ts<T>) -> T {
    T::read(&value.js_value()).unwrap_throw()
}

pub trait FromJs: Sized {
    fn read(value: &JsValue) -> Option<Self>;
}

impl FromJs for Params {
    fn read(object: &JsValue) -> Option<Self> {
        let mut params = Self::default();
        for &param in Param::ALL {
            params.set(param, Reflect::get(object, &param.name().into()).ok()?.as_string());
        }
        Some(params)
    }
}

macro_rules! from_name {
    ($($enum:ty),*) => {$(
        impl FromJs for $enum {
            fn read(value: &JsValue) -> Option<Self> {
                let name = value.as_string()?;
                Self::ALL.iter().copied().find(|each| each.name() == name)
            }
        }
    )*};
}
from_name!(Mode, Param, Purpose, Variant);
