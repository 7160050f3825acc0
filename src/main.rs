fn main() -> std::process::ExitCode {
    shadows_of_the_knight::run_command_line()
}
