//! Every request, tried by those who may not make it.

use saolei_online::Problem;
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::{self, client::IntoClientRequest};

use crate::clubs::Club;
use crate::site::{Site, random};
use crate::socket::winning;

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum For {
    Anyone,
    Device,
    Member,
    Owner,
}

#[test]
fn no_request_is_open_to_a_stranger_a_removed_member_or_a_revoked_device() {
    let site = Site::start();
    let club = Club::new(&site, false);
    let [member, removed] = ["Member", "Removed"].map(|name| club.member(name));
    [member, removed].into_iter().for_each(|device| _ = club.play(device, winning));
    club.change(club.owner, json!({ "remove": 3 }));
    club.change(club.owner, json!({ "approves": true }));
    let (waiting, stranger, revoked) =
        (club.member("Waiting"), site.device(None), site.device(Some(club.owner)));
    site.call(Some(club.owner), "account/revoke", json!({ "device": 2 })).unwrap();

    let before = club.show(club.owner).unwrap();
    let (id, day) = (club.id, &before["today"]);
    let change =
        |change: Value| ("clubs/change", For::Owner, json!({ "club": id, "change": change }));
    let requests = [
        ("rooms/open", For::Anyone, json!({})),
        ("account/enter", For::Anyone, json!({})),
        ("account/show", For::Device, json!({})),
        ("account/code", For::Device, json!({ "recovery": true })),
        ("account/revoke", For::Device, json!({ "device": 1 })),
        ("account/delete", For::Device, json!({})),
        ("sync/pull", For::Device, json!({ "after": 0, "head": 0 })),
        ("sync/push", For::Device, json!({ "items": [], "head": 0 })),
        (
            "clubs/create",
            For::Device,
            json!({ "club": "A", "name": "B", "level": "expert", "zone": "UTC", "approves": false }),
        ),
        ("clubs/join", For::Device, json!({ "invitation": club.invitation, "name": "B" })),
        ("clubs/show", For::Member, json!({ "club": id })),
        ("clubs/replay", For::Member, json!({ "club": id, "member": 2, "day": day })),
        ("clubs/invite", For::Owner, json!({ "club": id })),
        change(json!({ "approves": false })),
        change(json!({ "admit": 4 })),
        change(json!({ "remove": 1 })),
        change(json!({ "remove-result": { "member": 2, "day": day } })),
    ];
    let description: Value = serde_json::from_str(&site.get("api/openapi.json").1).unwrap();
    for path in description["paths"].as_object().unwrap().keys() {
        assert!(
            requests.iter().any(|request| format!("/api/v1/{}", request.0) == *path),
            "{path} is not tried"
        );
    }
    let outsiders = [
        (None, For::Anyone, "unknown-device"),
        (Some(random()), For::Anyone, "unknown-device"),
        (Some(revoked), For::Anyone, "revoked"),
        (Some(stranger), For::Device, "not-member"),
        (Some(removed), For::Device, "not-member"),
        (Some(waiting), For::Device, "not-member"),
        (Some(member), For::Member, "only-owner"),
    ];
    for (token, may, problem) in outsiders {
        for (path, _, body) in requests.iter().filter(|request| request.1 > may) {
            assert!(description["paths"][format!("/api/v1/{path}")]["post"].is_object());
            assert_eq!(site.call(token, path, body.clone()), Err(problem.into()), "{path} {body}");
        }
        if let Some(token) = token.filter(|_| may < For::Member) {
            assert_eq!(json!(club.enter(token).problem()), problem);
        }
    }
    assert_eq!(
        site.call(Some(revoked), "account/enter", json!({ "device": "" })),
        Err("revoked".into())
    );
    assert_eq!(club.show(club.owner).unwrap(), before);
}

#[test]
fn only_the_servers_own_pages_may_open_a_socket() {
    let site = Site::with(&["--public-url", "https://mines.test/play/"]);
    let own = format!("http://{}", site.address(0));
    let cases = [
        (own.as_str(), true),
        ("https://mines.test", true),
        ("http://mines.test", false),
        ("http://127.0.0.1:1", false),
        ("null", false),
    ];
    for (origin, is_allowed) in cases {
        let mut request =
            format!("ws://{}/api/socket", site.address(0)).into_client_request().unwrap();
        request.headers_mut().insert("origin", origin.parse().unwrap());
        let stream = std::net::TcpStream::connect(site.address(0)).unwrap();
        assert_eq!(tungstenite::client(request, stream).is_ok(), is_allowed, "{origin}");
    }
}

#[test]
fn a_request_past_a_limit_or_from_another_version_is_refused() {
    let site = Site::start();
    let device = Some(site.device(None));
    let long_name = json!({ "device": "x".repeat(saolei_online::limits::MESSAGE_BYTES) });
    assert_eq!(site.call(device, "account/enter", long_name).unwrap_err(), "too-large");
    assert_eq!(
        site.call(device, "sync/push", json!({ "items": vec!["x".repeat(1000); 65], "head": 0 }))
            .unwrap_err(),
        "too-large"
    );
    assert_eq!(
        site.call(device, "sync/push", json!({ "items": vec!["x".repeat(1000); 64], "head": 0 }))
            .unwrap()["refused"],
        64
    );
    assert_eq!(
        site.call(device, "sync/pull", json!({ "after": u64::MAX, "head": 0 })).unwrap_err(),
        "restored"
    );
    assert_eq!(
        site.call(None, "rooms/open", json!({ "level": "huge", "rounds": 1 })).unwrap_err(),
        "malformed"
    );
    let (status, body) = site.get("api/v0/sync/pull");
    assert_eq!((status, Problem::of_reply(status, &body)), (426, Problem::OldClient));
    let open = || site.call(None, "rooms/open", json!({ "level": "expert", "rounds": 1 })).err();
    assert_eq!(
        (0..600).position(|_| open().is_some_and(|it| it == "too-fast")).map(|made| made >= 499),
        Some(true)
    );
}
