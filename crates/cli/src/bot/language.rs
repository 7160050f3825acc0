//! The languages that a bot's source may be in. A language is one row of [`LANGUAGES`].

use std::path::Path;

use super::locate::locate_tool;

pub struct Language {
    pub name: &'static str,
    pub extensions: &'static [&'static str],
    /// The name of the source's copy, in the temporary folder where the commands run.
    pub source: &'static str,
    /// In order of preference. The first installed toolchain is used.
    pub(super) toolchains: &'static [Toolchain],
    /// The command that installs the first toolchain on Debian or Ubuntu, if there is one.
    pub install: Option<&'static str>,
    /// The download page for any system.
    pub site: &'static str,
}

/// Commands are words separated by spaces. A program that begins with `./` is one that was built.
pub(super) struct Recipe {
    /// The commands that compile the source, or only check its syntax.
    pub build: &'static [&'static str],
    pub run: &'static str,
}

pub(super) struct Toolchain {
    pub recipe: Recipe,
    /// An optional second build that starts faster. It fails on some systems.
    pub quick_start: Option<Recipe>,
    /// How to start an interpreter that plays many games.
    pub host: Option<HostRecipe>,
    /// A file that the bot needs, and that the build can succeed without making.
    pub entry: Option<&'static str>,
    /// The name and the text of each file that goes beside the source.
    pub files: &'static [(&'static str, &'static str)],
    /// A tool, a name, and the flag that the tool gets if the source has that name.
    pub libraries: &'static [(&'static str, &'static str, &'static str)],
    pub environment: &'static [(&'static str, &'static str)],
}

pub(super) struct HostRecipe {
    pub recipe: Recipe,
    /// The name and the text of the host's source file.
    pub file: (&'static str, &'static str),
    /// The built file whose text the host runs. Without one, the host gets the folder's path.
    pub script: Option<&'static str>,
}

const fn toolchain(build: &'static [&'static str], run: &'static str) -> Toolchain {
    Toolchain {
        recipe: Recipe { build, run },
        quick_start: None,
        host: None,
        entry: None,
        files: &[],
        libraries: &[],
        environment: &[],
    }
}

const UNBUFFERED: (&str, &str) = ("unbuffered.c", include_str!("files/unbuffered.c"));

/// Node looks for the nearest of these, and one further up could make the bot an ES module.
const NODE_FILES: &[(&str, &str)] = &[("package.json", "{}")];

const NODE_HOST: HostRecipe = HostRecipe {
    recipe: Recipe { build: &[], run: "node host/host.cjs" },
    file: ("host/host.cjs", include_str!("files/host.cjs")),
    script: Some("bot.js"),
};

pub static LANGUAGES: [Language; 15] = [
    Language {
        name: "C",
        extensions: &["c"],
        source: "bot.c",
        // Clang, which is gcc on macOS, and gcc from version 14 refuse code that CodinGame's only warns of.
        toolchains: &[Toolchain {
            files: &[UNBUFFERED],
            ..toolchain(
                &[
                    "gcc -std=gnu17 -O0 -fpermissive -Wno-implicit-function-declaration -Wno-implicit-int -Wno-int-conversion -w -o bot bot.c unbuffered.c -lm -lpthread",
                ],
                "./bot",
            )
        }],
        install: Some("apt install gcc"),
        site: "https://gcc.gnu.org",
    },
    Language {
        name: "C++",
        extensions: &["cpp", "cc", "cxx", "c++"],
        source: "bot.cpp",
        toolchains: &[Toolchain {
            // Loading the libraries takes as long as a whole game. An older glibc's threads crash
            // unless all of their archive is linked.
            quick_start: Some(Recipe {
                build: &[
                    "g++ -static -o quick bot.o unbuffered.o -lm -Wl,--whole-archive,-lpthread,--no-whole-archive",
                ],
                run: "./quick",
            }),
            // Clang lacks this header. Where the compiler has its own, that comes first.
            files: &[UNBUFFERED, ("include/bits/stdc++.h", include_str!("files/stdc++.h"))],
            ..toolchain(
                &[
                    "g++ -std=gnu++20 -O0 -idirafter include -c bot.cpp unbuffered.c",
                    "g++ -o bot bot.o unbuffered.o -lm -lpthread",
                ],
                "./bot",
            )
        }],
        install: Some("apt install g++"),
        site: "https://gcc.gnu.org",
    },
    Language {
        name: "Java",
        extensions: &["java"],
        source: "Player.java",
        toolchains: &[Toolchain {
            entry: Some("Player.class"),
            host: Some(HostRecipe {
                recipe: Recipe {
                    build: &[
                        "javac -J-XX:TieredStopAtLevel=1 -XDstringConcat=inline host/Host.java",
                    ],
                    run: "java -XX:-UsePerfData -XX:+UseSerialGC -Xmn16m -cp host Host",
                },
                file: ("host/Host.java", include_str!("files/Host.java")),
                script: None,
            }),
            // The flags save time at each start, and leave no files behind a JVM that is killed.
            ..toolchain(
                &[
                    "javac -J-XX:TieredStopAtLevel=1 -encoding UTF-8 -XDstringConcat=inline -d . Player.java",
                ],
                "java -XX:-UsePerfData -cp . Player",
            )
        }],
        install: Some("apt install default-jdk"),
        site: "https://adoptium.net",
    },
    Language {
        name: "C#",
        extensions: &["cs"],
        source: "bot.cs",
        toolchains: &[
            Toolchain {
                files: &[("bot.csproj", include_str!("files/bot.csproj"))],
                // A runtime that is killed would leave its diagnostic sockets behind.
                environment: &[
                    ("DOTNET_EnableDiagnostics", "0"),
                    ("DOTNET_CLI_TELEMETRY_OPTOUT", "1"),
                    ("DOTNET_NOLOGO", "1"),
                ],
                ..toolchain(
                    &[
                        "dotnet build --source . --output out --verbosity quiet -p:UseSharedCompilation=false",
                    ],
                    "dotnet out/bot.dll",
                )
            },
            // Debian packs these apart from the compiler, so only a bot that uses one needs it.
            Toolchain {
                libraries: &[
                    ("mcs", "System.Numerics", "-r:System.Numerics"),
                    ("mcs", "System.Drawing", "-r:System.Drawing"),
                ],
                ..toolchain(&["mcs -unsafe bot.cs"], "mono bot.exe")
            },
        ],
        install: None,
        site: "https://dotnet.microsoft.com/download",
    },
    Language {
        name: "Python",
        extensions: &["py"],
        source: "bot.py",
        toolchains: &[Toolchain {
            // The host forks, which Windows cannot.
            host: if cfg!(unix) {
                Some(HostRecipe {
                    recipe: Recipe { build: &[], run: "python3 host/host.py" },
                    file: ("host/host.py", include_str!("files/host.py")),
                    script: Some("bot.py"),
                })
            } else {
                None
            },
            environment: &[("PYTHONIOENCODING", "utf-8")],
            ..toolchain(&["python3 -m py_compile bot.py"], "python3 bot.py")
        }],
        install: Some("apt install python3"),
        site: "https://www.python.org",
    },
    Language {
        name: "JavaScript",
        extensions: &["js", "cjs"],
        source: "bot.js",
        toolchains: &[Toolchain {
            files: NODE_FILES,
            host: Some(NODE_HOST),
            ..toolchain(&["node --check bot.js"], "node bot.js")
        }],
        install: Some("apt install nodejs"),
        site: "https://nodejs.org",
    },
    Language {
        name: "TypeScript",
        extensions: &["ts"],
        source: "bot.ts",
        // Types are not checked, since the declarations that CodinGame has are not available.
        toolchains: &[Toolchain {
            files: NODE_FILES,
            host: Some(NODE_HOST),
            ..toolchain(
                &["tsc --noCheck --target es2022 --module commonjs --inlineSourceMap bot.ts"],
                "node --enable-source-maps bot.js",
            )
        }],
        install: Some("apt install npm && npm install --global typescript"),
        site: "https://www.typescriptlang.org/download",
    },
    Language {
        name: "Rust",
        extensions: &["rs"],
        source: "bot.rs",
        toolchains: &[toolchain(&["rustc --edition 2021 -O bot.rs"], "./bot")],
        install: Some("apt install rustc"),
        site: "https://rustup.rs",
    },
    Language {
        name: "Go",
        extensions: &["go"],
        source: "bot.go",
        toolchains: &[toolchain(&["go build bot.go"], "./bot")],
        install: Some("apt install golang-go"),
        site: "https://go.dev/dl",
    },
    Language {
        name: "Ruby",
        extensions: &["rb"],
        source: "bot.rb",
        toolchains: &[toolchain(&["ruby -c bot.rb"], "ruby bot.rb")],
        install: Some("apt install ruby"),
        site: "https://www.ruby-lang.org",
    },
    Language {
        name: "PHP",
        extensions: &["php"],
        source: "bot.php",
        // Left to itself, PHP prints its warnings among the jumps.
        toolchains: &[toolchain(
            &["php -d display_errors=stderr -d log_errors=0 -l bot.php"],
            "php -d display_errors=stderr -d log_errors=0 bot.php",
        )],
        install: Some("apt install php-cli"),
        site: "https://www.php.net",
    },
    Language {
        name: "Bash",
        extensions: &["sh", "bash"],
        source: "bot.sh",
        toolchains: &[toolchain(&["bash -n bot.sh"], "bash bot.sh")],
        install: Some("apt install bash"),
        site: "https://www.gnu.org/software/bash",
    },
    Language {
        name: "Perl",
        extensions: &["pl"],
        source: "bot.pl",
        toolchains: &[toolchain(&["perl -c bot.pl"], "perl bot.pl")],
        install: Some("apt install perl"),
        site: "https://www.perl.org/get.html",
    },
    Language {
        name: "Lua",
        extensions: &["lua"],
        source: "bot.lua",
        toolchains: &[toolchain(&["luac -p bot.lua"], "lua bot.lua")],
        install: Some("apt install lua5.4"),
        site: "https://www.lua.org/download.html",
    },
    Language {
        name: "Kotlin",
        extensions: &["kt"],
        source: "bot.kt",
        toolchains: &[toolchain(
            &["kotlinc bot.kt -nowarn -include-runtime -d bot.jar"],
            "java -XX:-UsePerfData -jar bot.jar",
        )],
        install: None,
        site: "https://kotlinlang.org/docs/command-line.html",
    },
];

impl Language {
    pub fn of_file(path: &Path) -> Option<&'static Self> {
        let extension = path.extension()?.to_ascii_lowercase();
        LANGUAGES
            .iter()
            .find(|language| language.extensions.iter().any(|known| extension == *known))
    }
}

impl Toolchain {
    /// The first of its programs that is not installed.
    pub fn missing_tool(&self) -> Option<&'static str> {
        let programs = self
            .recipe
            .build
            .iter()
            .chain([&self.recipe.run])
            .filter_map(|line| line.split(' ').next());
        programs
            .filter(|name| !name.starts_with("./"))
            .find(|name| locate_tool(name, Path::new(".")).is_none())
    }
}
