//! The library, as the page's worker calls it: a request in and a reply out, as JSON in one buffer.

mod model;
mod outcome;
mod request;

use serde::Serialize;
use std::cell::RefCell;

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = RefCell::default();
}

#[link(wasm_import_module = "worker")]
unsafe extern "C" {
    /// Whether the page should hear of progress now.
    safe fn due() -> bool;
    /// Tells the page of the progress that is in the buffer.
    safe fn progress();
}

/// Sets the buffer's length, for the worker to fill it.
#[unsafe(no_mangle)]
pub extern "C" fn resize(length: usize) {
    BUFFER.with_borrow_mut(|buffer| buffer.resize(length, 0));
}

/// Where the buffer starts.
#[unsafe(no_mangle)]
pub extern "C" fn start() -> *mut u8 {
    BUFFER.with_borrow_mut(Vec::as_mut_ptr)
}

/// The buffer's length.
#[unsafe(no_mangle)]
pub extern "C" fn length() -> usize {
    BUFFER.with_borrow(Vec::len)
}

/// Replaces the request in the buffer with `{"Ok": reply}` or `{"Err": message}`.
#[unsafe(no_mangle)]
pub extern "C" fn call() {
    let reply = serde_json::from_slice::<request::Request>(&BUFFER.take())
        .map_err(Into::into)
        .and_then(request::Request::answer);
    put(&reply.map_err(|error| error.to_string()));
}

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn put(value: &impl Serialize) {
    BUFFER.set(serde_json::to_vec(value).expect("replies hold only text, numbers and lists"));
}

/// The hook for long work. The page stops such work by ending the worker, so it never breaks.
fn report(work: &unflip::Progress) -> std::ops::ControlFlow<()> {
    if due() {
        put(&outcome::Standing::of(work));
        progress();
    }
    std::ops::ControlFlow::Continue(())
}
