//! The `gridstress` command.

fn main() -> std::process::ExitCode {
    gridstress::App::built_in().main()
}
