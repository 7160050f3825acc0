//! From a source file or a command line to something that can be started.

use std::ffi::OsString;
use std::fs::{self, File};
use std::path::{self, Path};
use std::process::{Command, Stdio};
use std::{env, io};

use tempfile::TempDir;

use super::BotError;
use super::language::{Language, Recipe, Toolchain};
use super::process_tree::ProcessTree;
use crate::judge::Exit;

const NODE_PRELOAD: &str = "codingame.cjs";
const BUILD_LOG: &str = "build.log";

/// A bot that is ready to run. Dropping it deletes all that was made for it.
pub struct Program {
    /// The executable and its arguments.
    words: Vec<OsString>,
    /// A bot that was given as a command has none, and runs in the user's own folder.
    toolchain: Option<&'static Toolchain>,
    folder: TempDir,
}

impl Program {
    /// `words` are the executable and its arguments, and must not be empty.
    pub fn of_command(words: Vec<OsString>) -> io::Result<Self> {
        let folder = tempfile::Builder::new().prefix("knight-").tempdir()?;
        fs::write(folder.path().join(NODE_PRELOAD), include_str!("files/codingame.cjs"))?;
        Ok(Self { words, toolchain: None, folder })
    }

    pub fn of_file(path: &Path) -> Result<Self, BotError> {
        let language = Language::of_file(path).ok_or(BotError::UnknownLanguage)?;
        Self::compile(language, &fs::read(path).map_err(BotError::Unreadable)?)
    }

    pub fn compile(language: &'static Language, source: &[u8]) -> Result<Self, BotError> {
        let toolchain = installed_toolchain(language)?;
        let mut program = Self { toolchain: Some(toolchain), ..Self::of_command(Vec::new())? };
        let folder = program.folder.path();
        fs::write(folder.join(language.source), source)?;
        for (name, text) in toolchain.files {
            fs::write(folder.join(name), text)?;
        }
        program.build(&toolchain.recipe)?;
        if let Some(entry) = toolchain.entry.filter(|entry| !folder.join(entry).exists()) {
            return Err(BotError::NoEntry(entry));
        }
        program.words = program.resolve(toolchain.recipe.run)?;
        Ok(program)
    }

    /// Spends a second or two on making each start quicker, where the language and the system allow.
    pub fn prepare_for_many_games(&mut self) -> Result<(), BotError> {
        let Some(recipe) = self.toolchain.and_then(|toolchain| toolchain.quick_start.as_ref())
        else {
            return Ok(());
        };
        match self.build(recipe) {
            Ok(()) => self.words = self.resolve(recipe.run)?,
            Err(BotError::Compile { .. }) => {}
            Err(error) => return Err(error),
        }
        Ok(())
    }

    pub(super) fn command(&self) -> Command {
        self.command_of(&self.words)
    }

    fn build(&self, recipe: &Recipe) -> Result<(), BotError> {
        recipe.build.iter().try_for_each(|line| self.run_build_step(line))
    }

    fn run_build_step(&self, line: &str) -> Result<(), BotError> {
        let log = self.folder.path().join(BUILD_LOG);
        let file = File::create(&log)?;
        let mut command = self.command_of(&self.resolve(line)?);
        // What an interrupted compiler leaves behind then goes with the folder.
        command.env("TMPDIR", self.folder.path());
        command.stdin(Stdio::null()).stdout(file.try_clone()?).stderr(file);
        match ProcessTree::start(command)?.wait(None)? {
            Some(Exit::Status(0)) => Ok(()),
            exit => Err(BotError::Compile {
                output: String::from_utf8_lossy(&fs::read(log)?).into(),
                exit: exit.unwrap_or(Exit::Unknown),
            }),
        }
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

fn installed_toolchain(language: &'static Language) -> Result<&'static Toolchain, BotError> {
    let installed = language.toolchains.iter().find(|toolchain| toolchain.missing_tool().is_none());
    installed.ok_or_else(|| {
        let tool = language.toolchains[0].missing_tool().unwrap_or_default();
        BotError::MissingTool { language, tool }
    })
}
