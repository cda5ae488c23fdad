//! What the system asks of the program: to end, or to stop for a while.

#[cfg(unix)]
pub use unix::Signals;
#[cfg(windows)]
pub use windows::Signals;

#[cfg(unix)]
mod unix {
    use std::sync::Arc;
    use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
    use std::time::Duration;
    use std::{io, thread};

    use rustix::process;
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};

    use crate::tui::wake::{Wake, Waker};

    pub struct Signals {
        is_ending: Arc<AtomicBool>,
    }

    impl Signals {
        pub fn listen(waker: Waker) -> io::Result<Self> {
            let this = Self { is_ending: Arc::default() };
            let mut signals = signal_hook::iterator::Signals::new([SIGTSTP])?;
            for signal in [SIGHUP, SIGINT, SIGQUIT, SIGTERM] {
                signal_hook::flag::register(signal, this.is_ending.clone())?;
                signals.add_signal(signal)?;
            }
            thread::spawn(move || {
                for signal in &mut signals {
                    let _ = match signal {
                        SIGTSTP => waker.send(Wake::Suspend),
                        _ => waker.send(Wake::Terminate(signal)),
                    };
                }
            });
            Ok(this)
        }

        /// True from the moment that a signal asks the program to end.
        pub fn is_ending(&self) -> bool {
            self.is_ending.load(SeqCst)
        }

        /// Whether a shell could continue the program. One with job control gives it a process
        /// group other than the one that began the session.
        pub fn can_stop(&self) -> bool {
            process::getsid(None).is_ok_and(|session| session != process::getpgrp())
        }

        /// Stops the process, and returns once it is continued. Ctrl-Z stops its `whole_job`, or
        /// else the shell would go on waiting for a script that started the game.
        pub fn stop(&self, whole_job: bool) -> io::Result<()> {
            // One signal stops them all. With two, a quick shell could continue the job in between.
            match whole_job {
                true => process::kill_current_process_group(process::Signal::STOP)?,
                false => signal_hook::low_level::emulate_default_handler(SIGTSTP)?,
            }
            // The handler of a waiting signal may run on any thread, a moment after this one wakes.
            thread::sleep(Duration::from_millis(20));
            Ok(())
        }
    }
}

#[cfg(windows)]
mod windows {
    use std::io;

    use crate::console_events;
    use crate::tui::wake::{Wake, Waker};

    pub struct Signals;

    impl Signals {
        /// Otherwise the clock would not be stored, and after Ctrl+Break the shell would be left on
        /// the game's screen.
        pub fn listen(waker: Waker) -> io::Result<Self> {
            console_events::on_ending(move || _ = waker.send(Wake::Closed))?;
            Ok(Self)
        }

        /// Nothing here has to be known before its wake arrives.
        pub fn is_ending(&self) -> bool {
            false
        }
    }
}
