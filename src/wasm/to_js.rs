//! Rust values as plain JavaScript data. This weighs far less in the wasm than serde would.

use js_sys::{Array, Object, Reflect};
use wasm_bindgen::JsValue;

use crate::grid::{Hint, Rectangle, Window};
use crate::strategy::Belief;
use crate::text::{WordError, Words};

pub trait ToJs {
    fn to_js(&self) -> JsValue;
}

/// `object! { x: 1, y: 2 }` is that JavaScript object.
macro_rules! object {
    ($($key:ident: $value:expr),* $(,)?) => {
        $crate::wasm::to_js::object_of(&[$((stringify!($key), &$value)),*])
    };
}
pub(super) use object;

pub fn object_of(fields: &[(&str, &dyn ToJs)]) -> JsValue {
    let object = Object::new();
    for (key, value) in fields {
        // Setting a property of a new plain object cannot fail.
        let _ = Reflect::set(&object, &JsValue::from_str(key), &value.to_js());
    }
    object.into()
}

macro_rules! to_js {
    ($($type:ty => |$value:ident| $body:expr;)*) => {$(
        impl ToJs for $type {
            fn to_js(&self) -> JsValue {
                let $value = self;
                JsValue::from($body)
            }
        }
    )*};
}

to_js! {
    JsValue => |value| value.clone();
    bool => |value| *value;
    i32 => |value| *value;
    u32 => |value| *value;
    usize => |value| *value;
    f64 => |value| *value;
    // A plain number, not a BigInt: no count here comes near 2^53.
    u64 => |value| *value as f64;
    &str => |value| *value;
    String => |value| value;
    Hint => |hint| hint.name();
    Window => |window| object! { x: window.x, y: window.y };
    Rectangle => |rectangle| object! { first: rectangle.first, last: rectangle.last };
    WordError => |problem| object! { word: problem.word.name(), message: problem.message };
    Belief => |belief| object! {
        limits: belief.limits,
        range: belief.range,
        target: belief.target,
        marked: belief.marked,
    };
}

impl<T: ToJs> ToJs for Option<T> {
    fn to_js(&self) -> JsValue {
        self.as_ref().map_or(JsValue::NULL, T::to_js)
    }
}

impl<T: ToJs> ToJs for &[T] {
    fn to_js(&self) -> JsValue {
        array(self.iter().map(T::to_js))
    }
}

impl<T: ToJs> ToJs for Vec<T> {
    fn to_js(&self) -> JsValue {
        self.as_slice().to_js()
    }
}

impl ToJs for Words {
    fn to_js(&self) -> JsValue {
        let given: Vec<_> = self.iter().map(|(word, text)| (word.name(), text)).collect();
        object_of(&given.iter().map(|(name, text)| (*name, text as &dyn ToJs)).collect::<Vec<_>>())
    }
}

pub fn array(items: impl Iterator<Item = JsValue>) -> JsValue {
    items.collect::<Array>().into()
}
