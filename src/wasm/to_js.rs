//! Rust values as plain JavaScript data, for the wasm that every page carries. The analysis wasm
//! uses serde, which would add 3.4 kB here, gzipped.

use js_sys::{Array, Object, Reflect};
use tsify::{Ts, Tsify};
use wasm_bindgen::JsValue;

use crate::text::Words;

pub trait ToJs {
    fn to_js(&self) -> JsValue;

    /// The same, marked with its TypeScript type.
    fn to_ts(&self) -> Ts<Self>
    where
        Self: Tsify + Sized,
    {
        Ts::new_unchecked(self.to_js())
    }
}

/// Declares structs that cross the border as objects. Their TypeScript types and their values both
/// come from the fields, with names in camel case and `null` for `None`.
macro_rules! records {
    ($(
        $(#[$attribute:meta])*
        pub struct $name:ident { $($(#[$($field_attribute:tt)*])* $field:ident: $type:ty,)* }
    )*) => {$(
        #[derive(tsify::Tsify)]
        #[cfg_attr(feature = "analysis", derive(serde::Serialize))]
        #[serde(rename_all = "camelCase")]
        #[tsify(missing_as_null)]
        $(#[$attribute])*
        pub struct $name { $($(#[$($field_attribute)*])* $field: $type,)* }

        impl $crate::wasm::to_js::ToJs for $name {
            fn to_js(&self) -> wasm_bindgen::JsValue {
                let object = js_sys::Object::new();
                $(
                    let key = const_str::convert_ascii_case!(lower_camel, stringify!($field));
                    $crate::wasm::to_js::set(&object, key, self.$field.to_js());
                )*
                object.into()
            }
        }
    )*};
}
pub(super) use records;

pub fn set(object: &Object, key: &str, value: JsValue) {
    // Setting a property of a new plain object cannot fail.
    let _ = Reflect::set(object, &JsValue::from_str(key), &value);
}

macro_rules! primitives {
    ($($type:ty => |$value:ident| $body:expr;)*) => {$(
        impl ToJs for $type {
            fn to_js(&self) -> JsValue {
                let $value = self;
                JsValue::from($body)
            }
        }
    )*};
}

primitives! {
    bool => |value| *value;
    i32 => |value| *value;
    u32 => |value| *value;
    usize => |value| *value;
    // A plain number, not a BigInt: no count here comes near 2^53.
    u64 => |value| *value as f64;
    &str => |value| *value;
    String => |value| value;
}

impl<T: ToJs> ToJs for Option<T> {
    fn to_js(&self) -> JsValue {
        self.as_ref().map_or(JsValue::NULL, T::to_js)
    }
}

impl<T: ToJs> ToJs for Vec<T> {
    fn to_js(&self) -> JsValue {
        let array = Array::new();
        for item in self {
            array.push(&item.to_js());
        }
        array.into()
    }
}

impl ToJs for Words {
    fn to_js(&self) -> JsValue {
        let object = Object::new();
        for (word, text) in self.iter() {
            set(&object, word.name(), text.to_js());
        }
        object.into()
    }
}

#[cfg(feature = "analysis")]
impl serde::Serialize for Words {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeStruct;
        // As a map it would become a `Map`, and not a plain object.
        let mut object = serializer.serialize_struct("Words", self.iter().count())?;
        self.iter().try_for_each(|(word, text)| object.serialize_field(word.name(), text))?;
        object.end()
    }
}
