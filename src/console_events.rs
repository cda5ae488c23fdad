//! What Windows has in place of the signals that end a program.

use std::task::Poll;
use std::{future, io, thread};

use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close};

/// Calls `then` on another thread at Ctrl+C or Ctrl+Break, or when the window closes. Left alone,
/// these end the process at once.
pub fn on_ending(then: impl FnOnce() + Send + 'static) -> io::Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread().build()?;
    let (mut close, mut stop, mut interrupt) = {
        let _inside = runtime.enter();
        (ctrl_close()?, ctrl_break()?, ctrl_c()?)
    };
    thread::spawn(move || {
        runtime.block_on(future::poll_fn(|task| {
            let all = [close.poll_recv(task), stop.poll_recv(task), interrupt.poll_recv(task)];
            all.into_iter().find(Poll::is_ready).unwrap_or(Poll::Pending)
        }));
        then();
    });
    Ok(())
}
