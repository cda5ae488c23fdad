//! Prints a table of CPU times on one core, each beside a peer's from the same run.

use std::process::Command;

use anyhow::{Result, anyhow, bail, ensure};
use nix::sys::resource::{Resource, setrlimit};
use saolei_core::{Cell, Tile, View};
use saolei_peers::clock::{self, ROUNDS, show};
use saolei_peers::{autoplay, positions};
use saolei_solver::analyze;

/// How ms_toollib writes a closed cell.
const CLOSED: i32 = 10;

fn main() -> Result<()> {
    match &std::env::args().collect::<Vec<_>>()[1..] {
        [flag, seed] if flag == "--try" => {
            let grid = Grid::new(&late_position(seed.parse()?)?);
            setrlimit(Resource::RLIMIT_CPU, 1, 1)?;
            grid.chances().map(drop)
        }
        [saolei, python] => table(saolei, python),
        _ => bail!("usage: speed SAOLEI PYTHON (run.sh builds both)"),
    }
}

fn late_position(seed: u64) -> Result<View> {
    positions::late(positions::spec(100, 100, 2000)?, seed)
}

/// Late positions that ms_toollib finishes within a second. On some it takes minutes, so each is
/// first tried in a process that can be stopped.
fn late_positions() -> Result<Vec<View>> {
    let (mut views, games) = (Vec::new(), 8);
    for seed in 0..games {
        if Command::new(std::env::current_exe()?)
            .args(["--try", &seed.to_string()])
            .status()?
            .success()
        {
            views.push(late_position(seed)?);
        }
    }
    ensure!(!views.is_empty(), "ms_toollib finished no late position");
    println!("ms_toollib finishes {} of {games} late positions within a second.", views.len());
    Ok(views)
}

fn table(saolei: &str, python: &str) -> Result<()> {
    let (expert, late) = (positions::expert(2000)?, late_positions()?);
    check_agreement(&expert)?;

    println!("| Work | Peer | saolei | Ratio | Target |\n|---|--:|--:|--:|--:|");
    probabilities("probabilities, Expert", &expert, 30.0)?;
    files(saolei, python, &expert)?;
    probabilities("probabilities, late in 100×100/2000", &late, 20.0)?;
    for (mines, boards, target) in [(99, 200, 10.0), (130, 200, 3.0), (170, 30, 3.0)] {
        no_guess(saolei, mines, boards, target)?;
    }
    player(saolei, "fast", 5000, &expert, 1.0)?;
    player(saolei, "strong", 1000, &expert, 0.125)
}

/// Prints a row. The two take turns, so that both meet the same load on the machine.
fn compare(
    work: &str,
    target: f64,
    mut peer: impl FnMut() -> Result<f64>,
    mut ours: impl FnMut() -> Result<f64>,
) -> Result<()> {
    let (mut theirs, mut own) = (f64::INFINITY, f64::INFINITY);
    for _ in 0..ROUNDS {
        (theirs, own) = (theirs.min(peer()?), own.min(ours()?));
    }
    let ratio = theirs / own;
    let missed = if ratio < target { ", missed" } else { "" };
    println!("| {work} | {} | {} | {ratio:.2}× | {target}×{missed} |", show(theirs), show(own));
    Ok(())
}

/// A position in ms_toollib's form.
struct Grid {
    rows: Vec<Vec<i32>>,
    mines: f64,
}

impl Grid {
    fn new(view: &View) -> Self {
        let code = |tile: &Tile| if let Tile::Open(n) = *tile { n.into() } else { CLOSED };
        let rows = view.tiles().chunks(view.size().width().into());
        let rows = rows.map(|row| row.iter().map(code).collect()).collect();
        Self { rows, mines: view.spec().mines() as f64 }
    }

    /// The chances on the frontier.
    fn chances(&self) -> Result<Vec<((usize, usize), f64)>> {
        let failed = |code| anyhow!("ms_toollib failed with code {code}");
        let mut rows = self.rows.clone();
        ms_toollib::mark_board(&mut rows, false).map_err(failed)?;
        Ok(ms_toollib::cal_probability_enum(&rows, self.mines).map_err(failed)?.0)
    }
}

/// Makes sure that the two are timed on the same question.
fn check_agreement(views: &[View]) -> Result<()> {
    let mut compared = 0;
    for view in views {
        let analysis = analyze(view)?;
        ensure!(analysis.is_exact(), "saolei gave an estimate for\n{}", text(view));
        for ((row, column), theirs) in Grid::new(view).chances()? {
            let cell = Cell::new(row.try_into()?, column.try_into()?);
            let agree = analysis.probability(cell).is_some_and(|own| (own - theirs).abs() < 1e-6);
            ensure!(agree, "ms_toollib gives {theirs} for {cell} of\n{}", text(view));
            compared += 1;
        }
    }
    println!("saolei and ms_toollib agree on {compared} chances.\n");
    Ok(())
}

fn probabilities(work: &str, views: &[View], target: f64) -> Result<()> {
    let grids: Vec<_> = views.iter().map(Grid::new).collect();
    let peer = || clock::each(&grids, Grid::chances);
    compare(work, target, peer, || clock::each(views, |view| Ok(analyze(view)?)))
}

/// A position as a `.mine` file.
fn text(view: &View) -> String {
    let symbol = |tile: &Tile| if let Tile::Open(n) = *tile { char::from(b'0' + n) } else { 'H' };
    let rows = view.tiles().chunks(view.size().width().into());
    let rows: String = rows.flat_map(|row| row.iter().map(symbol).chain(['\n'])).collect();
    format!("{}x{}\n{rows}", view.size(), view.spec().mines())
}

/// The rows that take the positions as files: that of the command, and those of the Python package.
fn files(saolei: &str, python: &str, views: &[View]) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let paths: Vec<_> = (0..views.len()).map(|n| folder.path().join(format!("{n}.mine"))).collect();
    paths.iter().zip(views).try_for_each(|(path, view)| std::fs::write(path, text(view)))?;
    let peer = || {
        let script = ["-c", include_str!("toollib.py")];
        Ok(clock::process(Command::new(python).args(script).args(&paths))?.1.trim().parse()?)
    };
    let ours =
        || per_line(Command::new(saolei).args(["analyze", "--json"]).args(&paths), views.len());
    compare("`analyze --json`, a file", 10.0, peer, ours)?;
    let script = ["-c", include_str!("python.py")];
    print!("{}", clock::process(Command::new(python).args(script).args(&paths))?.1);
    Ok(())
}

/// The time of a whole process that must print `count` lines, for each.
fn per_line(command: &mut Command, count: usize) -> Result<f64> {
    let (seconds, output) = clock::process(command)?;
    ensure!(
        output.lines().count() == count,
        "{:?} did not print {count} lines",
        command.get_program()
    );
    Ok(seconds / count as f64)
}

fn no_guess(saolei: &str, mines: usize, boards: usize, target: f64) -> Result<()> {
    // Some seeds keep sgt-mines searching for many minutes; this one does not.
    let theirs = format!("--generate {boards} 30x16n{mines}#a");
    let peer = || per_line(Command::new("sgt-mines").args(theirs.split(' ')), boards);
    let count = 2000;
    let own = format!(
        "generate --mode no-guess --size 30x16 --mines {mines} --count {count} --seed 1 --json"
    );
    let ours = || per_line(Command::new(saolei).args(own.split(' ')), count);
    compare(&format!("no-guess 30×16/{mines}"), target, peer, ours)
}

/// A whole game of the `autoplay` command, against the probabilities of five positions.
fn player(saolei: &str, effort: &str, games: u64, views: &[View], target: f64) -> Result<()> {
    let grids: Vec<_> = views.iter().map(Grid::new).collect();
    let peer = || Ok(5.0 * clock::each(&grids, Grid::chances)?);
    let ours = || Ok(autoplay::Run::expert(effort, games).time(saolei)?.cpu_seconds);
    compare(&format!("an Expert game, effort `{effort}`"), target, peer, ours)
}
