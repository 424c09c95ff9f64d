//! A steady clock on every platform: `std`'s panics in a browser.

/// Milliseconds since some fixed moment.
#[cfg(not(all(target_arch = "wasm32", target_os = "unknown")))]
pub(super) fn now() -> f64 {
    use std::{sync::LazyLock, time::Instant};

    static ORIGIN: LazyLock<Instant> = LazyLock::new(Instant::now);
    ORIGIN.elapsed().as_secs_f64() * 1000.0
}

/// Milliseconds since some fixed moment.
#[cfg(all(target_arch = "wasm32", target_os = "unknown"))]
pub(super) fn now() -> f64 {
    use wasm_bindgen::prelude::wasm_bindgen;

    // The global, because workers and Node have no window. It is looked up at each call, because
    // a test runner's fake timers replace it for a while.
    #[wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(js_namespace = performance, js_name = now)]
        fn performance_now() -> f64;
    }
    performance_now()
}
