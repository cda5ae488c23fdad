//! The one way to write a file that a user names.
//!
//! It never writes saolei's own files, and replaces another file only if told to. `-`, pipes and
//! devices are written as they are, since they hold nothing that could be lost.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{self, Component, Path, PathBuf, Prefix};

use anyhow::{Error, Result};
use saolei_app::text::{Lang, t};

use super::draft::{self, Draft};
use super::failure::{failure, io_failure};
use super::own::{OwnFiles, resolve};

/// A place that has been checked, and may be written.
pub struct Destination {
    /// As the user gave it.
    name: PathBuf,
    place: Place,
    replace: bool,
    lang: Lang,
}

enum Place {
    Stdout,
    /// A pipe, a device, or a file that the shell has opened for the program.
    Stream,
    File(PathBuf),
}

impl Destination {
    pub fn new(name: &Path, replace: bool, own: &OwnFiles, lang: Lang) -> Result<Self> {
        let at = |place| Ok(Self { name: name.to_owned(), place, replace, lang });
        let refuse = |cause: String| Err(failure(name, &cause));
        if name == Path::new("-") {
            return at(Place::Stdout);
        }
        let existing = name.metadata().ok();
        if is_windows_device(name) || existing.as_ref().is_some_and(is_pipe_or_terminal) {
            return at(if is_stdout(name) { Place::Stdout } else { Place::Stream });
        }
        let ends_as_folder = name.to_string_lossy().ends_with(path::is_separator);
        if ends_as_folder || existing.as_ref().is_some_and(|existing| existing.is_dir()) {
            return refuse(t!(lang, "io-is-folder"));
        }
        let target = resolve(name).map_err(io_failure(name, lang))?;
        match existing {
            _ if own.include(&target) => refuse(t!(lang, "io-own-file")),
            _ if is_stdout(name) => at(Place::Stdout),
            _ if is_descriptor(name) => at(Place::Stream),
            Some(existing) if !existing.is_file() => refuse(t!(lang, "io-not-file")),
            Some(_) if own.holds_records(&target) => refuse(t!(lang, "io-own-file")),
            Some(_) if !replace => refuse(t!(lang, "io-exists")),
            _ => at(Place::File(target)),
        }
    }

    pub fn is_stdout(&self) -> bool {
        matches!(self.place, Place::Stdout)
    }

    /// Begins a file that appears whole or not at all. It takes over the signals that end the
    /// program, to leave nothing behind, so it is for commands and not for the full-screen game.
    pub fn create(self) -> Result<Output> {
        if let Place::File(_) = self.place {
            draft::clean_up_on_signals()?;
        }
        self.open(|target, _| Draft::new(target).map(Sink::Draft))
    }

    /// Begins a file that grows under its own name, and keeps what was flushed however the
    /// program ends.
    pub fn create_log(self) -> Result<Output> {
        self.open(|target, replace| {
            if replace { File::create(target) } else { File::create_new(target) }.map(Sink::Log)
        })
    }

    /// Writes a small file at once, whole or not at all.
    fn write(self, bytes: &[u8]) -> Result<()> {
        let mut output = self.open(|target, _| Draft::new(target).map(Sink::Draft))?;
        output.write(bytes)?;
        output.finish()
    }

    fn open(self, file: impl FnOnce(&Path, bool) -> io::Result<Sink>) -> Result<Output> {
        let sink = match &self.place {
            Place::Stdout => Ok(Sink::Stdout(io::stdout())),
            Place::Stream => File::options().append(true).open(&self.name).map(Sink::Stream),
            Place::File(target) => file(target, self.replace),
        };
        let sink = BufWriter::with_capacity(1 << 16, sink.map_err(|error| self.failure(error))?);
        Ok(Output { sink, destination: self })
    }

    fn failure(&self, error: io::Error) -> Error {
        match error.kind() {
            io::ErrorKind::AlreadyExists => failure(&self.name, &t!(self.lang, "io-exists")),
            _ => io_failure(&self.name, self.lang)(error),
        }
    }
}

fn is_stdout(name: &Path) -> bool {
    ["/dev/stdout", "/dev/fd/1", "/proc/self/fd/1"].map(Path::new).contains(&name)
}

fn is_descriptor(name: &Path) -> bool {
    ["/dev/stderr", "/dev/fd", "/proc/self/fd"].iter().any(|known| name.starts_with(known))
}

/// `NUL`, `CON` or a named pipe.
fn is_windows_device(name: &Path) -> bool {
    path::absolute(name).is_ok_and(|path| match path.components().next() {
        Some(Component::Prefix(prefix)) => match prefix.kind() {
            Prefix::DeviceNS(device) => {
                ["NUL", "CON", "pipe"].iter().any(|known| device.eq_ignore_ascii_case(known))
            }
            _ => false,
        },
        _ => false,
    })
}

#[cfg(unix)]
fn is_pipe_or_terminal(metadata: &std::fs::Metadata) -> bool {
    use std::os::unix::fs::FileTypeExt;
    let kind = metadata.file_type();
    kind.is_fifo() || kind.is_socket() || kind.is_char_device()
}

#[cfg(not(unix))]
fn is_pipe_or_terminal(_: &std::fs::Metadata) -> bool {
    false
}

enum Sink {
    Stdout(io::Stdout),
    Stream(File),
    Log(File),
    Draft(Draft),
}

impl Sink {
    fn writer(&mut self) -> &mut dyn Write {
        match self {
            Self::Stdout(stdout) => stdout,
            Self::Stream(file) | Self::Log(file) => file,
            Self::Draft(draft) => draft,
        }
    }
}

impl Write for Sink {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer().flush()
    }
}

/// A [`Destination`] that is being written. Its errors name it.
pub struct Output {
    sink: BufWriter<Sink>,
    destination: Destination,
}

impl Output {
    pub fn write(&mut self, bytes: &[u8]) -> Result<()> {
        self.sink.write_all(bytes).map_err(|error| self.destination.failure(error))
    }

    pub fn flush(&mut self) -> Result<()> {
        self.sink.flush().map_err(|error| self.destination.failure(error))
    }

    /// Returns once a file is on the disk under its name.
    pub fn finish(mut self) -> Result<()> {
        self.flush()?;
        let Self { sink, destination } = self;
        let finished = match (sink.into_parts().0, &destination.place) {
            (Sink::Draft(draft), _) => draft.finish(destination.replace),
            (Sink::Log(file), Place::File(target)) => {
                draft::sync(&file).and_then(|()| draft::sync_name(target))
            }
            _ => Ok(()),
        };
        finished.map_err(|error| destination.failure(error))
    }
}

/// Writes `saolei-1.EXTENSION` in the current folder, or the first such name that is free.
pub fn write_numbered(
    stem: Option<&str>,
    extension: &str,
    bytes: &[u8],
    own: &OwnFiles,
    lang: Lang,
) -> Result<PathBuf> {
    let mut names = (1..).map(|number: u64| match (stem, number) {
        (Some(stem), 1) => PathBuf::from(format!("{stem}.{extension}")),
        _ => PathBuf::from(format!("{}-{number}.{extension}", stem.unwrap_or("saolei"))),
    });
    let name = names.find(|name| name.symlink_metadata().is_err());
    let name = name.expect("the numbers never run out");
    Destination::new(&name, false, own, lang)?.write(bytes)?;
    Ok(name)
}

/// Writes one of saolei's own files, whole or not at all. No user's path may come here.
pub fn replace_own(path: &Path, bytes: &[u8], lang: Lang) -> Result<()> {
    let target = resolve(path).map_err(io_failure(path, lang))?;
    // Someone may have linked it to `/dev/null`, which a rename would replace.
    if target.metadata().is_ok_and(|existing| !existing.is_file()) {
        return Err(failure(path, &t!(lang, "io-not-file")));
    }
    Destination { name: path.to_owned(), place: Place::File(target), replace: true, lang }
        .write(bytes)
}
