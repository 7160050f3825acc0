//! No process of a bot outlives `knight judge` or `knight serve`.

use std::fs;
use std::path::{Path, PathBuf};

use nix::sys::signal::{SIGHUP, SIGINT, SIGKILL, SIGQUIT, SIGTERM, kill};
use nix::unistd::Pid;

use crate::run::{self, finish, judge, start_judging, wait_until};
use crate::server::{self, Server};

const LEVEL: &str = "--level ep1-a-lot-of-jumps";

/// A script that starts a family of processes, and the file that appears with their ids.
fn family(name: &str) -> (String, PathBuf) {
    let file =
        Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{name}-{}", std::process::id()));
    // Only Linux can find a process that has left its group and lost its parent.
    let daemon = if cfg!(target_os = "linux") { "setsid" } else { "" };
    let script = format!(
        "trap '' INT TERM HUP; sleep 600 & child=$!
         daemon=$({daemon} sh -c 'sleep 600 >/dev/null & echo $!')
         echo $$ $child $daemon >'{0}.new'; mv '{0}.new' '{0}'",
        file.display()
    );
    (script, file)
}

/// Where another process reaps them, that takes a moment.
fn assert_all_ended(file: &Path) {
    let ids = fs::read_to_string(file).unwrap();
    let ids: Vec<_> = ids.split_whitespace().map(|id| Pid::from_raw(id.parse().unwrap())).collect();
    assert_eq!(ids.len(), 3);
    wait_until(|| ids.iter().all(|id| kill(*id, None).is_err()));
    fs::remove_file(file).unwrap();
}

#[test]
fn the_whole_tree_ends_with_the_game() {
    let (script, file) = family("won");
    judge(LEVEL, &format!("{script}; echo 3 7; wait")).expect(0, &["won"]);
    assert_all_ended(&file);
}

#[test]
fn the_whole_tree_ends_when_knight_is_interrupted() {
    for signal in [SIGINT, SIGTERM, SIGHUP] {
        let (script, file) = family(signal.as_str());
        let knight = start_judging(LEVEL, &format!("{script}; wait"));
        wait_until(|| file.exists());
        run::signal(&knight, signal);
        let finished = finish(knight);
        assert_eq!((finished.status, &*finished.output), (Some(130), ""));
        assert_all_ended(&file);
    }
}

#[test]
fn a_killed_knight_leaves_no_process_and_no_file() {
    for signal in [SIGQUIT, SIGKILL] {
        let (script, file) = family(signal.as_str());
        let (own, temporary) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
        let bot = ["--", "sh", "-c", &format!("{script}; wait")];
        let mut command = run::command(&format!("judge {} {LEVEL}", run::PATIENT), &bot);
        // SIGQUIT may leave a core dump in the current folder.
        let knight = command.current_dir(&own).env("TMPDIR", temporary.path()).spawn().unwrap();
        wait_until(|| file.exists());
        run::signal(&knight, signal);
        assert_eq!(finish(knight).status, None);
        assert_all_ended(&file);
        wait_until(|| fs::read_dir(&temporary).unwrap().count() == 0);
    }
}

#[test]
fn an_interrupted_server_leaves_no_process_and_no_file() {
    for signal in [SIGINT, SIGTERM, SIGHUP] {
        let (script, file) = family(&format!("served-{signal}"));
        let (folder, temporary) = (server::folder(), tempfile::tempdir().unwrap());
        let bot = ["--", "sh", "-c", &format!("{script}; wait")];
        let mut command = server::command(&folder, "--no-open", &bot);
        let mut server = Server::spawn(command.env("TMPDIR", temporary.path()));
        server.await_version(1);
        let _game = server.play(1);
        wait_until(|| file.exists());
        assert_eq!(fs::read_dir(&temporary).unwrap().count(), 1);

        run::signal(&server.process, signal);
        assert_eq!(server.process.wait().unwrap().code(), Some(130));
        assert_all_ended(&file);
        assert_eq!(fs::read_dir(&temporary).unwrap().count(), 0);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_end_of_one_game_spares_the_processes_of_another() {
    // The solver is an orphan in a session of its own, and `cat` keeps the bot alive meanwhile.
    let bot = "(setsid -f \"$0\" solve) | cat";
    judge(&format!("{LEVEL} --hunt"), bot).expect(0, &["31 of 31 bombs"]);
}
