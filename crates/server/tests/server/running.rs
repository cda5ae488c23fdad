//! What whoever runs the server relies on.

use std::fs;
use std::process::{Command, Stdio};

use saolei_online::Problem;
use saolei_online::race::{Command as Ask, Place};
use saolei_online::secret::Secret;
use serde_json::json;

use crate::site::{SERVER, Site, agent, eventually};
use crate::socket::{Socket, hello, winning};
use crate::terminal::{Home, Racer};

#[test]
fn it_serves_the_site_and_nothing_beside_it() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir_all(folder.path().join("site/assets")).unwrap();
    for name in ["site/index.html", "site/assets/a.wasm", "secret"] {
        fs::write(folder.path().join(name), name).unwrap();
    }
    let site = Site::with(&["--site", folder.path().join("site").to_str().unwrap()]);
    assert_eq!(site.get(""), (200, "site/index.html".into()));
    assert_eq!(site.get("assets/..%2f..%2fsecret").0, 404);
    let header =
        |path: &str, name| agent().get(site.url(0) + path).call().unwrap().headers()[name].clone();
    assert_eq!(
        [header("assets/a.wasm", "content-type"), header("", "cache-control")],
        ["application/wasm", "no-cache"]
    );
    assert!(site.get("metrics").1.contains("saolei_requests_total{status=\"404\"} 1"));
    let through_proxy =
        agent().get(site.url(0) + "metrics").header("x-forwarded-for", "192.0.2.1").call();
    assert_eq!(through_proxy.unwrap().status(), 403);
    assert_eq!(Site::start().get("").0, 404);
}

#[test]
fn a_database_of_version_1_opens_whole_and_a_later_one_is_left_alone() {
    let mut site = Site::on_sqlite(Some(include_bytes!("../fixtures/server-v1.db")), &[]);
    let device = Secret::parse(&"11".repeat(16));
    let club = site.call(device, "account/show", json!({})).unwrap()["clubs"][0]["club"].clone();
    let shown =
        site.call(device, "clubs/show", json!({ "club": club, "day": "2027-01-01" })).unwrap();
    assert_eq!((&shown["name"], &shown["all_time"][0]["played"]), (&json!("Class 5"), &json!(1)));
    let pulled = site.call(device, "sync/pull", json!({ "after": 0, "head": 0 })).unwrap();
    assert_eq!(pulled["items"].as_array().unwrap().len(), 2);

    site.kill(0);
    site.sql("INSERT INTO _sqlx_migrations (version, description, success, checksum, execution_time) VALUES (999, '', 1, x'', 0)");
    let refused = Command::new(SERVER)
        .args(["--listen", "127.0.0.1:0", "--database", &site.database])
        .output()
        .unwrap();
    assert!(
        String::from_utf8_lossy(&refused.stderr).contains("a later release")
            && !refused.status.success()
    );
}

#[cfg(unix)]
#[test]
fn when_asked_to_stop_it_stores_what_it_has_and_tells_its_clients() {
    let mut site = Site::start();
    let greeting = hello(Place::Room(site.open_room("expert", 1)), crate::site::random(), "Ann");
    let (mut socket, _) = Socket::greet(site.address(0), &greeting).welcomed();
    socket.send(Ask::Start);
    let dealt = socket.board();
    socket.play(&dealt, 0, &winning(&dealt.board)[..5]);
    eventually(|| site.get("metrics").1.contains("saolei_messages_total 2").then_some(()));
    let process = &mut site.instances[0].process;
    Command::new("sh").args(["-c", &format!("kill {}", process.id())]).status().unwrap();
    assert_eq!(socket.problem(), Problem::Unavailable);
    assert!(process.wait().unwrap().success());
    site.revive(0);
    assert_eq!(Socket::greet(site.address(0), &greeting).board().moves.len(), 5);
}

#[test]
fn a_client_that_does_not_read_is_dropped_and_holds_nobody_up() {
    let site = Site::start();
    let room = site.open_room("expert", 1);
    let [(mut slow, seat), (mut other, _)] =
        [0, 0].map(|client| Socket::join(&site, client, room, "Ann"));
    slow.send(Ask::Start);
    let dealt = slow.board();
    for first in (0..8000).step_by(400) {
        slow.play(&dealt, first, &[crate::socket::open(dealt.board.start(), 1); 400]);
    }
    slow.stored(8000);
    slow.send(Ask::EndRound);
    slow.results();
    // Each answer is a whole replay, and it reads none.
    let _ =
        (0..400).try_for_each(|_| slow.0.send(saolei_online::to_json(&Ask::Replay(seat)).into()));
    eventually(|| site.get("metrics").1.contains("saolei_slow_readers_total 1").then_some(()));
    other.room(|room| room.host != Some(seat));
}

/// A proxy that is stopped when this is dropped.
struct Nginx(std::process::Child);

impl Drop for Nginx {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

#[test]
#[ignore = "it needs nginx and openssl; with-services.sh runs it"]
fn a_race_and_a_sync_pass_through_nginx_with_tls() {
    let port = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
    let public = format!("https://localhost:{port}/");
    let site = Site::with(&["--public-url", &public, "--proxy", "127.0.0.1"]);
    let folder = site.folder.path();
    let new_key = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2";
    for rest in [
        "-subj /CN=Test -keyout ca.key -out ca.pem",
        "-subj /CN=localhost -keyout key.pem -out certificate.pem -CA ca.pem -CAkey ca.key \
         -addext subjectAltName=DNS:localhost -addext basicConstraints=CA:FALSE",
    ] {
        let arguments = new_key.split(' ').chain(rest.split_whitespace());
        assert!(
            Command::new("openssl")
                .args(arguments)
                .current_dir(folder)
                .output()
                .unwrap()
                .status
                .success()
        );
    }
    // The block is the one that the docs give.
    let docs = include_str!("../../../../docs/server.md");
    let location = docs.split("```nginx").nth(1).and_then(|rest| rest.split("```").next()).unwrap();
    let temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
        .map(|kind| format!("{kind}_temp_path {kind};"));
    let configuration = format!(
        "daemon off; master_process off; pid nginx.pid; events {{}} http {{ access_log off; {}
         server {{ listen 127.0.0.1:{port} ssl; ssl_certificate certificate.pem; ssl_certificate_key key.pem; {} }} }}",
        temporary.concat(),
        location.replace("127.0.0.1:8080", site.address(0)),
    );
    fs::write(folder.join("nginx.conf"), configuration).unwrap();
    let mut nginx = Command::new("nginx");
    let _nginx = Nginx(
        nginx
            .args(["-e", "stderr", "-c", "nginx.conf", "-p"])
            .arg(folder)
            .stdin(Stdio::null())
            .spawn()
            .unwrap(),
    );
    eventually(|| std::net::TcpStream::connect(("127.0.0.1", port)).ok());

    let home = Home::new();
    let trusting = |arguments: &str| {
        let mut command = home.command(arguments);
        command.env("SSL_CERT_FILE", folder.join("ca.pem"));
        command
    };
    assert!(
        home.refusal(&format!("sync --server {public}")).contains("certificate is not trusted")
    );
    let mut racer = Racer::start(trusting(&format!("race --server {public} --level beginner")));
    let link = racer.event("room")["link"].as_str().unwrap().to_owned();
    assert!(
        link.starts_with(&public)
            && home.refusal(&format!("race {link}")).contains("certificate is not trusted")
    );
    racer.type_line("start");
    let board = racer.event("board");
    racer.solve(board, 100);
    assert_eq!(racer.final_standings()[0]["result"], "won");
    racer.quit();
    let synced = trusting(&format!("sync --server {public} --json")).output().unwrap().stdout;
    assert_eq!(serde_json::from_slice::<serde_json::Value>(&synced).unwrap()["sent"], 1);
}
