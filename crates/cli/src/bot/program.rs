//! From a source file or a command line to something that can be started.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::OnceLock;

use tempfile::TempDir;

use super::language::{Language, Recipe, Toolchain};
use super::locate::{CODINGAME_PYTHON, PYTHON, locate, locate_tool, python};
use super::process_tree::ProcessTree;
use super::recorder::{Recorder, preload_in_node};
use super::{BotError, cleanup, interrupt, source};
use knight_judge::Recording;

const NODE_PRELOAD: &str = "codingame.cjs";
const BUILD_LOG: &str = "build.log";

/// Polled while a compiler runs. Returning true interrupts the compiler.
pub type IsOutdated<'a> = &'a mut dyn FnMut() -> bool;

/// A bot that is ready to run. Dropping it deletes its temporary folder.
pub struct Program {
    /// The executable and its arguments.
    words: Vec<OsString>,
    /// The command of the quick-start build, once that has been tried.
    quick_words: OnceLock<Option<Vec<OsString>>>,
    /// `None` for a bot given as a command, which runs in the user's working directory.
    toolchain: Option<&'static Toolchain>,
    /// Empty for a command.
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
        Self::of_source(language, source, is_outdated)
    }

    pub fn of_source(
        language: &'static Language,
        source: String,
        is_outdated: IsOutdated,
    ) -> Result<Self, BotError> {
        let toolchain = installed_toolchain(language)?;
        let mut program = Self { toolchain: Some(toolchain), source, ..Self::empty()? };
        let folder = program.folder.path();
        for (name, text) in toolchain.files.iter().chain([&(language.source, &*program.source)]) {
            program.write_file(name, text)?;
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
        cleanup::watch_folder(folder.path());
        Recorder::install(folder.path())?;
        Ok(Self {
            words: Vec::new(),
            quick_words: OnceLock::new(),
            toolchain: None,
            source: String::new(),
            folder,
        })
    }

    /// Makes the game that `command` plays record the bot's variables, if its language allows.
    pub(super) fn record(
        &self,
        command: &mut Command,
        recording: Recording,
    ) -> io::Result<Option<Recorder>> {
        // The lines of compiled TypeScript are not those of its source.
        let is_transpiled = self.folder.path().join("bot.ts").exists();
        let recording = match recording {
            Recording::Off => return Ok(None),
            Recording::Lines if is_transpiled => Recording::Values,
            other => other,
        };
        Recorder::attach(command, self.folder.path(), recording).map(Some)
    }

    pub(super) fn can_record(&self) -> bool {
        let name = Path::new(&self.words[0]).file_name().unwrap_or_default().to_string_lossy();
        name.starts_with("py") || name.starts_with("node")
    }

    pub(super) fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn source(&self) -> &str {
        &self.source
    }

    /// Whether the file can be read, and its compiler is installed.
    pub fn check_file(path: &Path) -> Result<(), BotError> {
        installed_toolchain(read(path)?.0).map(drop)
    }

    /// The version of Python that runs the bot, if that is not CodinGame's.
    pub fn other_python_version(&self) -> Option<&'static str> {
        self.toolchain.filter(|toolchain| toolchain.recipe.run.starts_with(PYTHON))?;
        Some(python()?.version.as_str()).filter(|version| *version != CODINGAME_PYTHON)
    }

    /// Whether the language's host or its quick start takes another compiler run.
    pub(super) fn needs_build_for_bulk(&self) -> bool {
        self.toolchain.is_some_and(|toolchain| {
            let host = toolchain.host.iter().map(|host| &host.recipe);
            host.chain(&toolchain.quick_start).any(|recipe| !recipe.build.is_empty())
        })
    }

    /// Builds the language's host, if it has one. Returns the host's command, and the code to give it.
    pub(super) fn build_host(&self) -> Option<(Vec<OsString>, String)> {
        let host = self.toolchain?.host.as_ref()?;
        self.write_file(host.file.0, host.file.1).ok()?;
        self.build(&host.recipe, &mut || false).ok()?;
        let folder = self.folder.path();
        let code = match host.script {
            Some(name) => fs::read_to_string(folder.join(name)).ok()?,
            None => folder.to_str()?.into(),
        };
        Some((self.resolve(host.recipe.run).ok()?, code))
    }

    /// Spends a second or two on making each start quicker, where the language and the system allow.
    /// Only the first call does anything.
    pub(super) fn build_quick_start(&self) {
        self.quick_words.get_or_init(|| {
            let recipe = self.toolchain?.quick_start.as_ref()?;
            self.build(recipe, &mut || false).and_then(|()| self.resolve(recipe.run)).ok()
        });
    }

    pub(super) fn command(&self) -> Command {
        self.command_of(self.quick_words.get().and_then(Option::as_ref).unwrap_or(&self.words))
    }

    fn write_file(&self, name: &str, text: &str) -> io::Result<()> {
        let file = self.folder.path().join(name);
        fs::create_dir_all(file.parent().unwrap_or(self.folder.path()))?;
        fs::write(file, text)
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
            match compiler.wait(interrupt::POLL_INTERVAL)? {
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

    /// The words of a toolchain's command, with its executable's absolute path.
    fn resolve(&self, line: &str) -> Result<Vec<OsString>, BotError> {
        let tool = line.split(' ').next().unwrap_or_default();
        let missing = || BotError::CannotStart(tool.into(), io::ErrorKind::NotFound.into());
        let mut words: Vec<OsString> = line.split(' ').map(Into::into).collect();
        words[0] = locate_tool(tool, self.folder.path()).ok_or_else(missing)?.into();
        let libraries = self.toolchain.iter().flat_map(|toolchain| toolchain.libraries);
        let used = libraries
            .filter(|(tool, name, _)| line.starts_with(tool) && self.source.contains(name));
        words.extend(used.map(|(.., flag)| flag.into()));
        Ok(words)
    }

    pub(super) fn command_of(&self, words: &[OsString]) -> Command {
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
