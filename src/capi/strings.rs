//! Strings: names for numbers, the library's release, and freeing a text.

use std::ffi::{c_char, c_int};

use super::basics::mw_status;
use super::outcome::mw_outcome_kind;

/// The name, as a C string, of the variant of `$kind` that has this number.
macro_rules! name_of {
    ($number:expr, $kind:ident: $($variant:ident)|+) => {{
        // This stops compiling if the list lacks a variant.
        let _ = |($($kind::$variant)|+): $kind| ();
        match $number {
            $(number if number == $kind::$variant as c_int => concat!(stringify!($variant), "\0"),)+
            _ => "unknown\0",
        }
        .as_ptr()
        .cast()
    }};
}

/// The name of an mw_status, such as "MW_NO_PATH", or "unknown". The text is never freed.
#[unsafe(no_mangle)]
pub extern "C" fn mw_status_name(status: c_int) -> *const c_char {
    name_of!(status, mw_status: MW_OK | MW_NO_PATH | MW_INVALID_ARGUMENT | MW_INVALID_INPUT
        | MW_OUT_OF_BOUNDS | MW_TOO_LARGE | MW_BUFFER_TOO_SMALL | MW_OUT_OF_MEMORY
        | MW_INTERNAL_ERROR)
}

/// The name of an mw_outcome_kind, such as "MW_OUTCOME_OPTIMAL", or "unknown". The text is never
/// freed.
#[unsafe(no_mangle)]
pub extern "C" fn mw_outcome_kind_name(kind: c_int) -> *const c_char {
    name_of!(kind, mw_outcome_kind: MW_OUTCOME_NONE | MW_OUTCOME_OPTIMAL | MW_OUTCOME_IMPOSSIBLE
        | MW_OUTCOME_WORK_LIMIT | MW_OUTCOME_TIME_LIMIT | MW_OUTCOME_CANCELLED)
}

/// The release of the library, such as "1.2.3". The text is never freed.
#[unsafe(no_mangle)]
pub extern "C" fn mw_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

/// Frees the `char **text` output of any function.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mw_text_free(text: *mut c_char) {
    // SAFETY: it is NULL, or `deliver_text` got it from `realloc`.
    unsafe { libc::free(text.cast()) }
}
