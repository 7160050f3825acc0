//! From a source file or a command line to something that can be started.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::OnceLock;

use tempfile::TempDir;

use super::language::{Language, Recipe, Toolchain};
use super::locate::locate;
use super::process_tree::ProcessTree;
use super::recorder::{Recorder, preload_in_node};
use super::{BotError, interrupt, source};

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
    pub fn of_command(mut words: Vec<OsString>) -> io::Result<Self> {
        if let Some(found) = locate(&words[0], Path::new(".")) {
            words[0] = found.into();
        }
        Ok(Self { words, ..Self::empty()? })
    }

    pub fn of_file(path: &Path, is_outdated: IsOutdated) -> Result<Self, BotError> {
        let (language, source) = read(path)?;
        let toolchain = installed_toolchain(language)?;
        let mut program = Self { toolchain: Some(toolchain), source, ..Self::empty()? };
        let folder = program.folder.path();
        for (name, text) in toolchain.files.iter().chain([&(language.source, &*program.source)]) {
            let file = folder.join(name);
            fs::create_dir_all(file.parent().unwrap_or(folder))?;
            fs::write(file, text)?;
        }
        let built = program.build(&toolchain.recipe, is_outdated);
        let compiles = !matches!(built, Err(BotError::Compile { .. }));
        if language.name == "Python" && source::is_python_2(&program.source, compiles) {
            return Err(BotError::Python2);
        }
        built?;
        if let Some(entry) = toolchain.entry.filter(|entry| !folder.join(entry).exists()) {
            return Err(BotError::NoEntry(entry));
        }
        program.words = program.resolve(toolchain.recipe.run)?;
        Ok(program)
    }

    fn empty() -> io::Result<Self> {
        let folder = tempfile::Builder::new().prefix("knight-").tempdir()?;
        fs::write(folder.path().join(NODE_PRELOAD), include_str!("files/codingame.cjs"))?;
        Recorder::install(folder.path())?;
        Ok(Self {
            words: Vec::new(),
            quick_words: OnceLock::new(),
            toolchain: None,
            source: String::new(),
            folder,
        })
    }

    /// Has the game that `command` plays record the bot's values, if its language allows.
    pub(super) fn record(&self, command: &mut Command) -> io::Result<Recorder> {
        Recorder::attach(command, self.folder.path())
    }

    pub(super) fn can_record(&self) -> bool {
        let name = Path::new(&self.words[0]).file_name().unwrap_or_default().to_string_lossy();
        name.starts_with("py") || name.starts_with("node")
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
        let missing = || {
            BotError::CannotStart(words[0].display().to_string(), io::ErrorKind::NotFound.into())
        };
        words[0] = locate(&words[0], self.folder.path()).ok_or_else(missing)?.into();
        let libraries = self.toolchain.iter().flat_map(|toolchain| toolchain.libraries);
        let used = libraries
            .filter(|(tool, name, _)| line.starts_with(tool) && self.source.contains(name));
        words.extend(used.map(|(.., flag)| flag.into()));
        Ok(words)
    }

    fn command_of(&self, words: &[OsString]) -> Command {
        let mut command = Command::new(&words[0]);
        preload_in_node(command.args(&words[1..]), &self.folder.path().join(NODE_PRELOAD));
        // On Windows the output is a pipe, where Python would hold its jumps back.
        if cfg!(windows) {
            command.env("PYTHONUNBUFFERED", "1");
        }
        // The output is a terminal, which would tempt Node and others to colour the numbers.
        command.env("TERM", "dumb").env("NO_COLOR", "1").env_remove("FORCE_COLOR");
        if let Some(toolchain) = self.toolchain {
            command.current_dir(self.folder.path()).envs(toolchain.environment.iter().copied());
        }
        command
    }
}

fn read(path: &Path) -> Result<(&'static Language, String), BotError> {
    Ok((Language::of_file(path).ok_or(BotError::UnknownLanguage)?, source::read(path)?))
}

fn installed_toolchain(language: &'static Language) -> Result<&'static Toolchain, BotError> {
    let installed = language.toolchains.iter().find(|toolchain| toolchain.missing_tool().is_none());
    installed.ok_or_else(|| {
        let tool = language.toolchains[0].missing_tool().unwrap_or_default();
        BotError::MissingTool { language, tool }
    })
}
