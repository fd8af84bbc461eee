//! Plain JavaScript objects and arrays. `js/package/facts.d.ts` has their shapes.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    type Object;

    #[wasm_bindgen(constructor)]
    fn new() -> Object;

    #[wasm_bindgen(method, indexing_setter)]
    fn set(this: &Object, name: &str, value: &JsValue);
}

pub(crate) fn object(fields: &[(&str, JsValue)]) -> JsValue {
    let object = Object::new();
    for (name, value) in fields {
        object.set(name, value);
    }
    object.into()
}

pub(crate) fn array(elements: impl IntoIterator<Item: Into<JsValue>>) -> JsValue {
    elements.into_iter().map(Into::into).collect::<Vec<JsValue>>().into()
}

pub(crate) fn or_null(value: Option<impl Into<JsValue>>) -> JsValue {
    value.map_or(JsValue::NULL, Into::into)
}

/// Pairs, since a tag's name is the user's text, and may be `__proto__`.
pub(crate) fn tags(tags: &[(String, String)]) -> JsValue {
    array(tags.iter().map(|(name, value)| array([name, value])))
}
