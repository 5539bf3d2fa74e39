//! The browser's own `Math`, in place of the library that Rust would link for these functions,
//! which weighs 11 kB gzip. The linker prefers these definitions to that library's weak ones.

use js_sys::Math;

macro_rules! from_host {
    ($($double:ident, $single:ident = $host:ident($($argument:ident),+);)+) => {$(
        // SAFETY: these are the C library's names, with its signatures and meanings.
        #[unsafe(no_mangle)]
        extern "C" fn $double($($argument: f64),+) -> f64 {
            Math::$host($($argument),+)
        }

        #[unsafe(no_mangle)]
        extern "C" fn $single($($argument: f32),+) -> f32 {
            Math::$host($($argument.into()),+) as f32
        }
    )+};
}

from_host! {
    sin, sinf = sin(x);
    cos, cosf = cos(x);
    tan, tanf = tan(x);
    tanh, tanhf = tanh(x);
    exp, expf = exp(x);
    log, logf = log(x);
    pow, powf = pow(x, y);
    atan2, atan2f = atan2(y, x);
    hypot, hypotf = hypot(x, y);
}
