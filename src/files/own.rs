//! The files that saolei keeps for itself, which no command may be told to write.

use std::fs::File;
use std::io::{self, Read};
use std::path::{self, Path, PathBuf};

use walkdir::WalkDir;

/// What SQLite adds to the database's name, for the files that it keeps beside it.
const DATABASE_SUFFIXES: [&str; 4] = ["", "-wal", "-shm", "-journal"];

pub struct OwnFiles {
    pub database: PathBuf,
    pub settings: PathBuf,
    /// Everything in these belongs to saolei.
    pub folders: Vec<PathBuf>,
    /// Whether a file that begins with these bytes is a database of records.
    pub is_database: fn(&[u8]) -> bool,
}

impl OwnFiles {
    /// Whether writing `target`, a path from [`resolve`], would touch one of these files or stand
    /// in its way. The files need not exist yet.
    pub(super) fn include(&self, target: &Path) -> bool {
        let real = |path: &PathBuf| resolve(path).unwrap_or_else(|_| path.clone());
        // If the database is a link, SQLite keeps its other files beside the one linked to.
        let beside_database = DATABASE_SUFFIXES.map(|suffix| {
            let mut name = real(&self.database).into_os_string();
            name.push(suffix);
            PathBuf::from(name)
        });
        let mut own = beside_database.iter().chain([&self.settings]).chain(&self.folders).map(real);
        let is_at_or_under =
            |inner: &Path, outer: &Path| inner.ancestors().any(|path| is_same_file(path, outer));
        // A hard link to a file in one of the folders can be anywhere.
        let mut contents = self.folders.iter().flat_map(WalkDir::new).flatten();
        own.any(|own| is_at_or_under(target, &own) || is_at_or_under(&own, target))
            || contents.any(|entry| is_same_file(entry.path(), target))
    }

    /// Whether a regular file holds records, such as those of another `SAOLEI_HOME`. It is opened, so
    /// it must not be the database that this process has open: see [`is_same_file`].
    pub(super) fn holds_records(&self, path: &Path) -> bool {
        let mut header = [0; 100];
        File::open(path).and_then(|mut file| file.read_exact(&mut header)).is_ok()
            && (self.is_database)(&header)
    }
}

/// Whether two paths name one file, or would if it existed. Many volumes ignore the case of a name.
///
/// Neither file is opened on Unix, where closing it would drop the locks that SQLite holds on it.
pub fn is_same_file(one: &Path, other: &Path) -> bool {
    match (file_id::get_file_id(one), file_id::get_file_id(other)) {
        (Ok(one), Ok(other)) => one == other,
        (Err(_), Err(_)) => {
            let (names, folders) =
                (one.file_name().zip(other.file_name()), one.parent().zip(other.parent()));
            names.is_some_and(|(one, other)| one.eq_ignore_ascii_case(other))
                && folders.is_some_and(|(one, other)| is_same_file(one, other))
        }
        _ => false,
    }
}

/// The absolute path with every link followed. Unlike `canonicalize`, it also works where the file
/// is yet to be made, and through a link to such a file.
pub(super) fn resolve(path: &Path) -> io::Result<PathBuf> {
    let missing = match path.canonicalize() {
        Err(error) if error.kind() == io::ErrorKind::NotFound => error,
        found => return found,
    };
    let path = path::absolute(path)?;
    let (folder, name) = path.parent().zip(path.file_name()).ok_or(missing)?;
    let folder = resolve(folder)?;
    match folder.join(name).read_link() {
        Ok(linked) => resolve(&folder.join(linked)),
        Err(_not_a_link) => Ok(folder.join(name)),
    }
}
