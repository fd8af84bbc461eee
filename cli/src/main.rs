//! The `posname` program.

fn main() -> std::process::ExitCode {
    posname_cli::run(std::env::args_os()).into()
}
