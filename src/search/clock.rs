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
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen]
    extern "C" {
        /// Any host's global object: workers and Node have no window.
        type Global;

        #[wasm_bindgen(method, getter)]
        fn performance(this: &Global) -> web_sys::Performance;
    }
    // Looked up at each call, because a test runner's fake timers replace it for a while.
    let global: Global = js_sys::global().unchecked_into();
    global.performance().now()
}
