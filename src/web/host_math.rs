//! The browser's own `Math`, in place of the library that Rust would link for these functions,
//! which weighs 11 kB gzip. The linker prefers these definitions to that library's weak ones.

use crate::math::cosine;
use js_sys::Math;
use std::f64::consts::FRAC_PI_2;

macro_rules! define {
    ($($name:ident($($argument:ident),+) -> $float:ty = $value:expr;)+) => {$(
        // SAFETY: these are the C library's names, with its signatures and meanings.
        #[unsafe(no_mangle)]
        extern "C" fn $name($($argument: $float),+) -> $float {
            $(let $argument = f64::from($argument);)+
            $value as $float
        }
    )+};
}

define! {
    sin(x) -> f64 = Math::sin(x);
    cos(x) -> f64 = Math::cos(x);
    // An f32 cannot tell the polynomial from the host's, and the landscape needs many.
    sinf(x) -> f32 = cosine(x - FRAC_PI_2);
    cosf(x) -> f32 = cosine(x);
    tan(x) -> f64 = Math::tan(x);
    tanf(x) -> f32 = Math::tan(x);
    tanh(x) -> f64 = Math::tanh(x);
    tanhf(x) -> f32 = Math::tanh(x);
    exp(x) -> f64 = Math::exp(x);
    expf(x) -> f32 = Math::exp(x);
    exp2(x) -> f64 = Math::pow(2.0, x);
    log(x) -> f64 = Math::log(x);
    logf(x) -> f32 = Math::log(x);
    pow(x, y) -> f64 = Math::pow(x, y);
    powf(x, y) -> f32 = Math::pow(x, y);
    atan2(y, x) -> f64 = Math::atan2(y, x);
    atan2f(y, x) -> f32 = Math::atan2(y, x);
    hypot(x, y) -> f64 = Math::hypot(x, y);
    hypotf(x, y) -> f32 = Math::hypot(x, y);
}
