//! The database's format, and how an older one is brought up to date.

use rusqlite::{Connection, TransactionBehavior};

use super::error::Error;

/// "SAOL", which tells our database from any other that happens to have its name.
const APPLICATION_ID: i32 = 0x5341_4F4C;

/// Entry `n` turns version `n` into version `n + 1`. Released entries never change: append one,
/// and add a database of the new version to `tests/fixtures`.
pub const MIGRATIONS: &[&str] = &[
    include_str!("v1.sql"),
    include_str!("v2.sql"),
    include_str!("v3.sql"),
    include_str!("v4.sql"),
    include_str!("v5.sql"),
    include_str!("v6.sql"),
];

/// Whether a file that begins with these bytes is a database of records, by SQLite's file format.
pub fn is_database(header: &[u8]) -> bool {
    header.starts_with(b"SQLite format 3\0")
        && header.get(68..72) == Some(&APPLICATION_ID.to_be_bytes())
}

/// The format version of the database; 0 for an empty one. Writes nothing.
pub fn version(connection: &Connection, migrations: &[&str]) -> Result<usize, Error> {
    let query = "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
                 FROM pragma_application_id, pragma_user_version";
    let found: (i32, i64, i64) =
        connection.query_row(query, [], |row| Ok((row.get(0)?, row.get(1)?, row.get(2)?)))?;
    match found {
        (0, 0, 0) => Ok(0),
        (_, version, _) if version > migrations.len() as i64 => Err(Error::Newer),
        (APPLICATION_ID, version @ 1.., _) => Ok(version as usize),
        _ => Err(Error::Damaged),
    }
}

/// Applies the missing migrations, all of them or none.
pub fn migrate(connection: &mut Connection, migrations: &[&str]) -> Result<(), Error> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    for migration in &migrations[version(&transaction, migrations)?..] {
        transaction.execute_batch(migration)?;
    }
    transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
    transaction.pragma_update(None, "user_version", migrations.len())?;
    Ok(transaction.commit()?)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn current_with_one_layout() -> Connection {
        let mut connection = Connection::open_in_memory().unwrap();
        migrate(&mut connection, MIGRATIONS).unwrap();
        connection
            .execute_batch("PRAGMA foreign_keys = OFF; INSERT INTO layouts VALUES (7, x'80')")
            .unwrap();
        connection
    }

    #[test]
    fn a_later_release_keeps_the_rows_and_an_earlier_one_then_refuses() {
        let mut connection = current_with_one_layout();
        let later = [MIGRATIONS, &["ALTER TABLE layouts ADD note TEXT DEFAULT 'old'"]].concat();
        migrate(&mut connection, &later).unwrap();
        let note = "SELECT note FROM layouts WHERE game = 7";
        assert_eq!(connection.query_row(note, [], |row| row.get(0)), Ok("old".to_owned()));
        assert_eq!(version(&connection, &later).unwrap(), later.len());
        assert!(matches!(migrate(&mut connection, MIGRATIONS), Err(Error::Newer)));
    }

    #[test]
    fn a_failed_migration_changes_nothing() {
        let mut connection = current_with_one_layout();
        let broken = [MIGRATIONS, &["DELETE FROM layouts", "not SQL"]].concat();
        assert!(migrate(&mut connection, &broken).is_err());
        assert_eq!(connection.query_row("SELECT game FROM layouts", [], |row| row.get(0)), Ok(7));
        assert_eq!(version(&connection, MIGRATIONS).unwrap(), MIGRATIONS.len());
    }

    #[test]
    fn another_programs_database_is_not_adopted() {
        let mut connection = Connection::open_in_memory().unwrap();
        connection.execute_batch("CREATE TABLE recipes (name)").unwrap();
        assert!(matches!(migrate(&mut connection, MIGRATIONS), Err(Error::Damaged)));
    }
}
