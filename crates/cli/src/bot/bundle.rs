//! Compiles many versions of a C++ or Java bot as one program. Starting the compiler and reading its
//! library costs about as much as a hundred bots do.

use std::collections::HashSet;
use std::fmt::Write;
use std::sync::Arc;

use super::{BotError, IsOutdated, Language, Program};

/// A compiler reports errors in stages, and may stop after a hundred.
const MAX_COMPILES: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bundler {
    /// Each version is in a namespace, and the program's argument selects one.
    Cpp,
    /// Each version is in an interface, whose member classes are static without saying so.
    Java,
}

/// One version in a bundle.
#[derive(Clone)]
pub struct Member {
    pub program: Arc<Program>,
    pub index: usize,
}

impl Bundler {
    pub fn of(language: &Language) -> Option<Self> {
        match language.name {
            "C++" => Some(Self::Cpp),
            "Java" => Some(Self::Java),
            _ => None,
        }
    }

    /// Returns a member for each version that compiles, or `None` if this bot cannot be bundled.
    /// The original is known to compile, so an error in its copy shows that.
    pub fn build(
        self,
        language: &'static Language,
        original: &str,
        versions: &[&str],
        is_outdated: IsOutdated,
    ) -> Result<Option<Vec<Option<Member>>>, BotError> {
        let mut included: Vec<_> = versions.iter().copied().chain([original]).enumerate().collect();
        for _ in 0..MAX_COMPILES {
            let (text, owners) = self.join(original, &included);
            match Program::of_source(language, text, is_outdated) {
                Ok(program) => {
                    let program = Arc::new(program);
                    let mut members = vec![None; versions.len() + 1];
                    for (index, _) in included {
                        members[index] = Some(Member { program: Arc::clone(&program), index });
                    }
                    members.pop();
                    return Ok(Some(members));
                }
                Err(BotError::Compile { output, .. }) => {
                    let blamed: HashSet<_> = error_lines(&output, language.source)
                        .filter_map(|line| *owners.get(line.checked_sub(1)?)?)
                        .collect();
                    if blamed.is_empty() || blamed.contains(&versions.len()) {
                        break;
                    }
                    included.retain(|(index, _)| !blamed.contains(index));
                }
                Err(error) => return Err(error),
            }
        }
        Ok(None)
    }

    /// The bundle's source, and for each of its lines the version that it belongs to.
    fn join(self, original: &str, versions: &[(usize, &str)]) -> (String, Vec<Option<usize>>) {
        let (import, scope) = match self {
            Self::Cpp => ("#include", "namespace"),
            Self::Java => ("import ", "interface"),
        };
        let is_import = |line: &&str| line.trim_start().starts_with(import);
        let mut text = String::new();
        let mut owners = Vec::new();
        let mut add = |line: &str, owner| {
            text.extend([line, "\n"]);
            owners.push(owner);
        };
        lines(original).filter(is_import).for_each(|line| add(line, None));
        for (index, source) in versions {
            add(&format!("{scope} Version{index} {{"), Some(*index));
            lines(source).filter(|line| !is_import(line)).for_each(|line| add(line, Some(*index)));
            add("}", Some(*index));
        }
        match self {
            Self::Cpp => text += &cpp_main(versions.iter().map(|(index, _)| *index)),
            Self::Java => text += "class Player {}\n",
        }
        (text, owners)
    }
}

impl Member {
    /// What Java's host needs to load this version.
    pub fn java_code(&self) -> String {
        format!("{}\nVersion{}$Player", self.program.folder().display(), self.index)
    }
}

fn lines(source: &str) -> impl Iterator<Item = &str> {
    source.lines().flat_map(|line| line.split('\r'))
}

fn cpp_main(indices: impl Iterator<Item = usize>) -> String {
    let mut main = String::from(
        "#undef int\n\
         #include <stdlib.h>\n\
         static int knight_run(int (*bot)(), char **) { return bot(); }\n\
         static int knight_run(int (*bot)(int, char **), char **words) { return bot(1, words); }\n\
         int main(int, char **words) { switch (atoi(words[1])) {\n",
    );
    for index in indices {
        let _ = writeln!(main, "case {index}: return knight_run(Version{index}::main, words);");
    }
    main + "} }\n"
}

/// The lines that a compiler's output blames. A note may point into another version.
fn error_lines<'a>(output: &'a str, file: &'a str) -> impl Iterator<Item = usize> {
    let errors =
        output.lines().filter(|line| !line.contains(" warning: ") && !line.contains(" note: "));
    errors.filter_map(move |line| line.strip_prefix(file)?.split(':').nth(1)?.parse().ok())
}
