use std::fs;

use serde_json::{Value, json};

use crate::site::{SERVER, Site, random};
use crate::terminal::{Home, fixture};

pub fn paired<const N: usize>(site: &Site) -> [Home; N] {
    let homes = [(); N].map(|()| Home::new());
    homes[0].run(&format!("sync --server {}", site.url(0)));
    homes
        .iter()
        .enumerate()
        .skip(1)
        .for_each(|(client, home)| _ = pair(home, &homes[0], &site.url(client)));
    homes
}

fn pair(home: &Home, with: &Home, url: &str) -> Value {
    let code = with.run("sync --code").trim().to_lowercase();
    home.json(&format!("sync --server {url} --pair {code}")).remove(0)
}

fn sync(home: &Home) -> [u64; 2] {
    let said = home.json("sync").remove(0);
    ["sent", "received"].map(|key| said[key].as_u64().unwrap())
}

#[test]
fn games_attempts_and_deletions_follow_the_player() {
    let (site, laptop, phone) = (Site::start(), Home::new(), Home::new());
    // These were stored by a release that had no change log.
    fs::copy(fixture("records-v4.db"), laptop.0.path().join("records.db")).unwrap();
    let sent = laptop.json(&format!("sync --server {}", site.url(0)))[0]["sent"].clone();
    phone.import(&fixture("backup-v2.saolei"));
    laptop.play(1);
    sync(&laptop);
    assert!(
        sent.as_u64() > Some(0)
            && pair(&phone, &laptop, &site.url(1))["received"].as_u64() > Some(0)
    );
    let told = String::from_utf8(laptop.try_run("sync", "").stderr).unwrap();
    assert!(told.contains("A new device has joined") && told.contains("--revoke 2"), "{told}");
    assert!(laptop.try_run("sync", "").stderr.is_empty());
    sync(&phone);
    assert!(laptop.backup() == phone.backup() && phone.backup().contains("\"attempt\""));
    assert_eq!([sync(&laptop), sync(&phone)], [[0, 0]; 2]);

    // A game that is begun on one is finished on the other.
    let games = laptop.json("history").len();
    laptop.try_run("text --json --size 5x1 --mines 1 --first-click any --seed 3", "f 1 1\n");
    assert_eq!([sync(&laptop), sync(&phone)], [[1, 0], [0, 1]]);
    phone.try_run("text --json --resume", "f 1 1\n1 1\n1 2\n1 3\n1 4\n1 5\n");
    assert_eq!([sync(&phone), sync(&laptop)], [[1, 0], [0, 1]]);
    assert_eq!(laptop.json("history").len(), games + 1);

    let (stored, id) = (site.count("items"), laptop.json("history")[games]["id"].clone());
    laptop.run(&format!("history --delete {id}"));
    assert_eq!([sync(&laptop), sync(&phone)], [[0, 0]; 2]);
    assert_eq!((phone.json("history").len(), site.count("items")), (games, stored - 1));
    phone.run(&format!("history --restore {}", phone.json("history --deleted")[0]["id"]));
    assert_eq!([sync(&phone), sync(&laptop)], [[1, 0], [0, 1]]);
    assert_eq!(laptop.backup(), phone.backup());

    // Records that are lost come back, though this device had sent them itself.
    fs::remove_file(laptop.0.path().join("records.db")).unwrap();
    sync(&laptop);
    assert_eq!(laptop.backup(), phone.backup());
}

#[test]
fn a_person_who_plays_syncs_without_asking() {
    let site = Site::start();
    let [laptop, phone] = paired(&site);
    crate::site::eventually(|| {
        laptop.try_run("text --size 2x1 --mines 1 --first-click safe", "1\n1 1\n");
        (sync(&phone)[1] > 0).then_some(())
    });
    laptop.run("sync --off");
    let stored = site.count("items");
    laptop.try_run("text --size 3x1 --mines 2 --first-click safe", "1\n1 1\n");
    assert!(site.count("items") == stored && laptop.refusal("sync").contains("Sync is off"));
}

#[test]
fn the_server_works_results_out_itself_and_passes_on_nothing_damaged() {
    let site = Site::start();
    let device = Some(site.device(None));
    let backup = fs::read_to_string(fixture("lost-as-won.saolei")).unwrap();
    let claimed = backup.lines().find(|line| line.contains(r#""result":"won""#)).unwrap();
    let pushed = site.call(
        device,
        "sync/push",
        json!({ "items": [claimed, claimed, "{}", &claimed[..80]], "head": 0 }),
    );
    assert_eq!(pushed.unwrap(), json!({ "before": 0, "head": 1, "games": 1, "refused": 2 }));
    let pulled = site.call(device, "sync/pull", json!({ "after": 0, "head": 1 })).unwrap();
    assert!(pulled["items"][0].as_str().unwrap().contains(r#""result":"lost""#));
    let other = site.call(Some(site.device(None)), "sync/pull", json!({ "after": 0, "head": 0 }));
    assert_eq!(other.unwrap()["items"], json!([]));

    let full = Site::with(&["--storage-mib", "0"]);
    let refused =
        full.call(Some(full.device(None)), "sync/push", json!({ "items": [claimed], "head": 0 }));
    assert_eq!((refused.unwrap_err().as_str(), full.count("items")), ("server-full", 0));
}

#[test]
fn a_code_works_once_and_not_for_long_and_cannot_be_guessed() {
    let site = Site::start();
    let first = Some(site.device(None));
    let code = |recovery| {
        site.call(first, "account/code", json!({ "recovery": recovery })).unwrap()["code"].clone()
    };
    let enter = |code: &Value| {
        site.call(Some(random()), "account/enter", json!({ "device": "", "code": code })).err()
    };
    let (once, recovery) = (code(false), code(true));
    assert_eq!([enter(&once), enter(&once)], [None, Some("wrong-code".into())]);
    let old = code(false);
    site.sql("UPDATE codes SET expires = expires - 600001 WHERE recovery = 0");
    assert_eq!(enter(&old).unwrap(), "wrong-code");
    assert!((0..1000).any(|_| enter(&json!("00000-00000")).unwrap() == "too-fast"));
    assert_eq!([enter(&recovery), enter(&recovery)], [None, None]);
}

#[test]
fn revoking_and_deleting_leave_each_devices_records_and_no_token_lies_about() {
    let site = Site::start();
    let [laptop, phone] = paired(&site);
    phone.play(1);
    assert_eq!([sync(&phone), sync(&laptop)], [[1, 0], [0, 1]]);
    let (records, code) = (laptop.backup(), phone.run("sync --recovery-code"));

    let file = laptop.0.path().join("online/device.json");
    let token = serde_json::from_slice::<Value>(&fs::read(&file).unwrap()).unwrap()["accounts"][0]
        ["token"]
        .clone();
    let places = [
        site.sql("SELECT token FROM devices").concat(),
        site.sql("SELECT hash FROM codes").concat(),
    ];
    let places = places.concat()
        + &records
        + &fs::read_to_string(site.log()).unwrap()
        + &site.get("metrics").1;
    assert!(
        !places.contains(token.as_str().unwrap())
            && !places.contains(&code.trim().replace('-', ""))
    );
    #[cfg(unix)]
    assert_eq!(
        std::os::unix::fs::PermissionsExt::mode(&fs::metadata(&file).unwrap().permissions()) & 0o77,
        0
    );
    assert!(!laptop.command("backup --force").arg(&file).output().unwrap().status.success());

    assert_eq!(laptop.json("sync --devices").len(), 2);
    laptop.run("sync --revoke 2");
    assert!(phone.refusal("sync").contains("removed from the account"));
    assert!(phone.refusal(&format!("sync --pair {}", code.trim())).contains("code is wrong"));
    assert!(laptop.refusal("sync --delete-account").contains("Nothing was deleted"));
    laptop.run("sync --delete-account --yes");
    assert_eq!(["accounts", "devices", "items", "codes"].map(|table| site.count(table)), [0; 4]);
    assert!(phone.refusal("sync").contains("no longer knows this device"));
    assert_eq!([laptop.backup(), phone.backup()], [records.clone(), records]);
    assert_eq!(phone.json(&format!("sync --server {}", site.url(1)))[0]["sent"], 1);
}

#[test]
fn a_server_that_is_restored_from_a_backup_made_while_it_ran_is_given_the_rest_again() {
    let mut site = Site::on_sqlite(None, &[]);
    let [laptop, phone] = paired(&site);
    laptop.play(1);
    sync(&laptop);
    let copy = site.folder.path().join("copy.db");
    let back_up = || {
        std::process::Command::new(SERVER)
            .args(["--database", &site.database, "--backup"])
            .arg(&copy)
            .output()
    };
    assert!(back_up().unwrap().status.success() && !back_up().unwrap().status.success());
    laptop.play(2);
    sync(&laptop);

    site.kill(0);
    ["-wal", "-shm"].iter().for_each(|suffix| _ = fs::remove_file(site.database.clone() + suffix));
    fs::copy(&copy, &site.database).unwrap();
    site.revive(0);
    // The phone takes the server's count past what the laptop had seen.
    (3..6).for_each(|seed| phone.play(seed));
    assert_eq!([sync(&phone), sync(&laptop), sync(&phone)], [[3, 1], [1, 3], [0, 1]]);
    assert_eq!((laptop.backup(), laptop.json("history").len()), (phone.backup(), 5));
}
