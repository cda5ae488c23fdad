use saolei_online::Problem;
use saolei_online::board::{Board, Step};
use saolei_online::race::{Command, Dealt, Hello, Place};
use saolei_online::secret::Secret;
use serde_json::{Value, json};

use crate::site::Site;
use crate::socket::{Socket, hello, losing, winning};
use crate::terminal::{Home, Racer};

pub struct Club<'a> {
    pub site: &'a Site,
    pub id: i64,
    pub owner: Secret,
    pub invitation: Value,
}

impl<'a> Club<'a> {
    pub fn new(site: &'a Site, approves: bool) -> Self {
        // A zone where it is about noon, so that the day does not turn during a test.
        let hour = jiff::Timestamp::now().as_second() / 3600 % 24;
        let (owner, zone) = (site.device(None), format!("Etc/GMT{:+}", hour - 12));
        let asked = json!({ "club": "5B'; --", "name": "Owner", "level": "beginner", "zone": zone, "approves": approves });
        let id = site.call(Some(owner), "clubs/create", asked).unwrap()["id"].as_i64().unwrap();
        let invitation =
            site.call(Some(owner), "clubs/invite", json!({ "club": id })).unwrap()["secret"]
                .clone();
        Self { site, id, owner, invitation }
    }

    pub fn ask_to_join(&self, device: Secret, name: &str) -> Result<Value, String> {
        self.site.call(
            Some(device),
            "clubs/join",
            json!({ "invitation": self.invitation, "name": name }),
        )
    }

    pub fn member(&self, name: &str) -> Secret {
        let device = self.site.device(None);
        self.ask_to_join(device, name).unwrap();
        device
    }

    pub fn show(&self, device: Secret) -> Result<Value, String> {
        self.site.call(Some(device), "clubs/show", json!({ "club": self.id }))
    }

    pub fn change(&self, device: Secret, change: Value) {
        self.site
            .call(Some(device), "clubs/change", json!({ "club": self.id, "change": change }))
            .unwrap();
    }

    pub fn enter(&self, device: Secret) -> Socket {
        Socket::greet(
            self.site.address(device.0[0].into()),
            &hello(Place::Club(self.id), device, ""),
        )
    }

    pub fn play(&self, device: Secret, moves: fn(&Board) -> Vec<Step>) -> Dealt {
        let mut socket = self.enter(device);
        let dealt = socket.board();
        socket.play(&dealt, 0, &moves(&dealt.board));
        socket.results();
        dealt
    }

    fn replay(&self, device: Secret, member: i64, day: &Value) -> Result<Value, String> {
        self.site.call(
            Some(device),
            "clubs/replay",
            json!({ "club": self.id, "member": member, "day": day }),
        )
    }

    fn column(&self, table: &str, key: &str) -> Value {
        self.show(self.owner).unwrap()[table]
            .as_array()
            .unwrap()
            .iter()
            .map(|row| row[key].clone())
            .collect()
    }
}

#[test]
fn each_member_has_one_attempt_on_any_device_and_sees_replays_only_after_it() {
    let site = Site::start();
    let club = Club::new(&site, false);
    let (ann, today) = (club.member("Ann"), club.show(club.owner).unwrap()["today"].clone());
    let dealt = club.play(club.owner, losing);
    assert_eq!(club.replay(ann, 1, &today).unwrap_err(), "play-first");

    let mut phone = club.enter(ann);
    let (own, moves) = (phone.board(), winning(&dealt.board));
    assert_eq!(
        (&own.board, &club.show(ann).unwrap()["attempt"]),
        (&dealt.board, &json!("under-way"))
    );
    assert_eq!(club.replay(ann, 1, &today).unwrap_err(), "play-first");
    std::thread::sleep(std::time::Duration::from_millis(800));
    // Her laptop goes on with the same attempt, whose clock has been running.
    let laptop = site.device(Some(ann));
    assert_eq!(club.play(laptop, winning).game, own.game);
    assert_eq!(phone.problem(), Problem::Replaced);
    assert!(club.column("results", "finish")[0]["time_ms"].as_u64().unwrap() >= 450);

    let mut again = club.enter(club.owner);
    let spent = again.board();
    again.play(&spent, 1, &moves);
    again.send(Command::Start);
    assert_eq!(again.problem(), Problem::OnlyHost);
    assert_eq!(
        (club.column("results", "member"), club.column("results", "progress")),
        (json!([2, 1]), json!([1000, 0]))
    );
    assert_eq!(club.replay(club.owner, 2, &today).unwrap()["moves"], json!(moves));

    // All of that was long ago.
    site.sql("UPDATE attempts SET day = '2020-01-01'");
    site.sql("UPDATE boards SET day = '2020-01-01'");
    assert_eq!(club.replay(club.member("Bo"), 2, &json!("2020-01-01")).unwrap()["name"], "Ann");
    let returning = Hello { is_back: true, ..hello(Place::Club(club.id), ann, "") };
    assert_eq!(Socket::greet(site.address(0), &returning).board().game, own.game);
    assert_eq!(club.show(ann).unwrap()["attempt"], "unused");
    assert_ne!(club.play(ann, winning).board, dealt.board);
    assert_eq!(
        (club.column("week", "wins"), club.column("all_time", "wins")),
        (json!([1]), json!([2, 0]))
    );
    club.change(club.owner, json!({ "remove-result": { "member": 2, "day": today } }));
    assert_eq!(
        (club.column("results", "member"), club.column("all_time", "wins")),
        (json!([]), json!([1, 0]))
    );
    assert_eq!(club.show(ann).unwrap()["attempt"], "spent");
}

#[test]
fn the_owner_admits_removes_and_renews_and_is_followed_by_the_oldest_member() {
    let site = Site::start();
    let club = Club::new(&site, true);
    let [ann, bo] = ["Ann", "Bo"].map(|name| club.member(name));
    club.change(club.owner, json!({ "admit": 2 }));
    assert_eq!(club.show(ann).unwrap()["members"].as_array().unwrap().len(), 2);
    assert_eq!(club.show(bo).unwrap_err(), "not-member");
    club.play(ann, winning);
    club.change(club.owner, json!({ "approves": false }));
    club.change(club.owner, json!({ "remove": 2 }));
    assert_eq!(club.column("all_time", "member"), json!([]));
    assert_eq!(club.ask_to_join(ann, "Ann").unwrap()["is_waiting"], true);
    club.change(club.owner, json!({ "admit": 3 }));
    club.change(club.owner, json!({ "admit": 4 }));
    assert_eq!(club.show(ann).unwrap()["attempt"], "spent");

    site.call(Some(club.owner), "clubs/invite", json!({ "club": club.id })).unwrap();
    assert_eq!(club.ask_to_join(site.device(None), "Cy").unwrap_err(), "wrong-invitation");
    site.call(Some(club.owner), "account/delete", json!({})).unwrap();
    assert_eq!(club.show(bo).unwrap()["owner"], 3);
    [ann, bo].into_iter().for_each(|member| club.change(member, json!("leave")));
    assert_eq!(["clubs", "members", "attempts", "boards"].map(|table| site.count(table)), [0; 4]);
}

#[test]
fn a_phone_that_joined_on_its_own_takes_its_club_to_the_account_that_it_pairs_with() {
    let site = Site::start();
    let club = Club::new(&site, false);
    let (phone, laptop) = (club.member("Ann"), site.device(None));
    club.play(phone, losing);
    site.pair(phone, Some(laptop));
    assert_eq!(
        (&club.show(laptop).unwrap()["attempt"], site.count("accounts")),
        (&json!("spent"), 2)
    );

    // With a second membership she has played again, and only the first attempt stays.
    let tablet = club.member("Ann again");
    club.play(tablet, winning);
    site.pair(tablet, Some(laptop));
    assert_eq!(
        (club.column("members", "name"), club.column("results", "progress")),
        (json!(["Owner", "Ann"]), json!([0]))
    );
}

#[test]
fn a_terminal_runs_a_club_whose_tables_take_no_bot_and_no_synced_game() {
    let (site, [owner, member]) = (Site::start(), [Home::new(), Home::new()]);
    let made = owner
        .json(&format!("club --create 五班 --server {} --level beginner --name Ann", site.url(0)));
    let joined =
        member.run(&format!("club --join {} --name Bo", made[0]["link"].as_str().unwrap()));
    assert!(joined.contains("五班 · Beginner") && joined.contains("#1  Ann  owner"), "{joined}");
    assert!(member.refusal("club --remove 1").contains("Only the club's owner"));
    assert!(member.refusal("sync").contains("Sync is off"));

    let mut bot = Racer::start(member.command("club 五班 --play"));
    let board = bot.event("board");
    bot.solve(board, 100);
    assert_eq!(bot.final_standings()[0]["result"], "won");
    bot.quit();
    assert_eq!(member.json(&format!("sync --server {}", site.url(0)))[0]["sent"], 1);
    let shown = &member.json("club")[0];
    assert_eq!(
        (&shown["attempt"], &shown["results"], &shown["all_time"]),
        (&json!("spent"), &json!([]), &json!([]))
    );
    assert!(owner.try_run("club --play --text", "q\n").status.success());
    assert!(member.run("club").contains("1.  Ann  Left at 0%"));
}
