//! From a source file or a command line to something that can be started.

use std::ffi::OsString;
use std::fs::{self, File};
use std::path::{self, Path};
use std::process::{Command, Stdio};
use std::sync::OnceLock;
use std::{env, io};

use tempfile::TempDir;

use super::language::{Language, Recipe, Toolchain};
use super::process_tree::ProcessTree;
use super::{BotError, interrupt};
use crate::text::guess_language;

const NODE_PRELOAD: &str = "codingame.cjs";
const BUILD_LOG: &str = "build.log";

/// Asked again and again while a compiler runs. Once it says yes, that is interrupted.
pub type IsOutdated<'a> = &'a mut dyn FnMut() -> bool;

/// A bot that is ready to run. Dropping it deletes all that was made for it.
pub struct Program {
    /// The executable and its arguments.
    words: Vec<OsString>,
    /// Those that start it sooner, once that has been tried.
    quick_words: OnceLock<Option<Vec<OsString>>>,
    /// A bot that was given as a command has none, and runs in the user's own folder.
    toolchain: Option<&'static Toolchain>,
    /// It is empty for a command.
    source: String,
    folder: TempDir,
}

impl Program {
    /// `words` are the executable and its arguments, and must not be empty.
    pub fn of_command(words: Vec<OsString>) -> io::Result<Self> {
        let folder = tempfile::Builder::new().prefix("knight-").tempdir()?;
        fs::write(folder.path().join(NODE_PRELOAD), include_str!("files/codingame.cjs"))?;
        Ok(Self {
            words,
            quick_words: OnceLock::new(),
            toolchain: None,
            source: String::new(),
            folder,
        })
    }

    pub fn of_file(path: &Path, is_outdated: IsOutdated) -> Result<Self, BotError> {
        let (language, source) = read(path)?;
        let toolchain = installed_toolchain(language)?;
        let mut program = Self { toolchain: Some(toolchain), ..Self::of_command(Vec::new())? };
        program.source = String::from_utf8_lossy(&source).into();
        let folder = program.folder.path();
        fs::write(folder.join(language.source), source)?;
        for (name, text) in toolchain.files {
            fs::write(folder.join(name), text)?;
        }
        let built = program.build(&toolchain.recipe, is_outdated);
        if language.name == "Python" && is_python_2(&program.source, &built) {
            return Err(BotError::Python2);
        }
        built?;
        if let Some(entry) = toolchain.entry.filter(|entry| !folder.join(entry).exists()) {
            return Err(BotError::NoEntry(entry));
        }
        program.words = program.resolve(toolchain.recipe.run)?;
        Ok(program)
    }

    pub fn source(&self) -> &str {
        &self.source
    }

    /// Whether the file can be read, and its compiler is installed.
    pub fn check_file(path: &Path) -> Result<(), BotError> {
        installed_toolchain(read(path)?.0).map(drop)
    }

    /// Spends a second or two on making each start quicker, where the language and the system allow.
    /// Only the first call does anything.
    pub(super) fn prepare_for_many_games(&self) {
        self.quick_words.get_or_init(|| {
            let recipe = self.toolchain?.quick_start.as_ref()?;
            self.build(recipe, &mut || false).and_then(|()| self.resolve(recipe.run)).ok()
        });
    }

    pub(super) fn command(&self) -> Command {
        self.command_of(self.quick_words.get().and_then(Option::as_ref).unwrap_or(&self.words))
    }

    fn build(&self, recipe: &Recipe, is_outdated: IsOutdated) -> Result<(), BotError> {
        recipe.build.iter().try_for_each(|line| self.run_build_step(line, is_outdated))
    }

    fn run_build_step(&self, line: &str, is_outdated: IsOutdated) -> Result<(), BotError> {
        let log = self.folder.path().join(BUILD_LOG);
        let file = File::create(&log)?;
        let mut command = self.command_of(&self.resolve(line)?);
        // What an interrupted compiler leaves behind then goes with the folder.
        command.env("TMPDIR", self.folder.path());
        command.stdin(Stdio::null()).stdout(file.try_clone()?).stderr(file);
        let mut compiler = ProcessTree::start(command)?;
        while !is_outdated() {
            match compiler.wait(interrupt::CHECK_EVERY)? {
                None => {}
                Some(exit) if exit.success() => return Ok(()),
                Some(exit) => {
                    let output = String::from_utf8_lossy(&fs::read(log)?).into();
                    return Err(BotError::Compile { output, exit });
                }
            }
        }
        Err(BotError::Interrupted)
    }

    /// The words of a toolchain's command, with its executable's whole path.
    fn resolve(&self, line: &str) -> Result<Vec<OsString>, BotError> {
        let mut words: Vec<OsString> = line.split(' ').map(Into::into).collect();
        let found = which::which_in(&words[0], env::var_os("PATH"), self.folder.path());
        let cannot_start =
            |error| BotError::CannotStart(words[0].display().to_string(), io::Error::other(error));
        words[0] = path::absolute(found.map_err(cannot_start)?)?.into();
        Ok(words)
    }

    fn command_of(&self, words: &[OsString]) -> Command {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).env("NODE_OPTIONS", self.node_options());
        // The output is a terminal, which would tempt Node and others to colour the numbers.
        command.env("TERM", "dumb").env("NO_COLOR", "1").env_remove("FORCE_COLOR");
        if let Some(toolchain) = self.toolchain {
            command.current_dir(self.folder.path()).envs(toolchain.environment.iter().copied());
        }
        command
    }

    /// The preload goes in the environment, so that it reaches Node in a user's own command too.
    fn node_options(&self) -> OsString {
        let preload = self.folder.path().join(NODE_PRELOAD).display().to_string();
        let escaped = preload.replace('\\', "\\\\").replace('"', "\\\"");
        let mut options = OsString::from(format!("--require \"{escaped}\" "));
        options.push(env::var_os("NODE_OPTIONS").unwrap_or_default());
        options
    }
}

fn read(path: &Path) -> Result<(&'static Language, Vec<u8>), BotError> {
    let language = Language::of_file(path).ok_or(BotError::UnknownLanguage)?;
    Ok((language, fs::read(path).map_err(BotError::Unreadable)?))
}

/// Some Python 2 compiles, and fails only when it calls `raw_input`.
fn is_python_2(source: &str, built: &Result<(), BotError>) -> bool {
    let calls_raw_input = source.contains("raw_input(")
        && source.matches("input").count() == source.matches("raw_input(").count();
    let fails = matches!(built, Err(BotError::Compile { .. }))
        || calls_raw_input && !source.contains("def raw_input");
    fails && guess_language(source).is_some_and(|guess| guess.name == "Python 2")
}

fn installed_toolchain(language: &'static Language) -> Result<&'static Toolchain, BotError> {
    let installed = language.toolchains.iter().find(|toolchain| toolchain.missing_tool().is_none());
    installed.ok_or_else(|| {
        let tool = language.toolchains[0].missing_tool().unwrap_or_default();
        BotError::MissingTool { language, tool }
    })
}
