//! The scripts that complete our flags in a shell.

use anyhow::Result;
use clap::{Arg, Command, CommandFactory, ValueHint};
use clap_complete::Shell;

use crate::cli::Cli;

/// clap's script for `shell`, mended where it falls short.
pub fn script(shell: Shell) -> Result<String> {
    let mut command = Cli::command();
    command.build();
    command = without_stray_files(command);
    if shell == Shell::Zsh {
        command = command.mut_subcommand("stats", with_more_files);
    }
    // It is made in memory, because the generator would panic on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, "hangman", &mut script);
    let script = String::from_utf8(script)?;
    Ok(match shell {
        // With two colons, zsh would offer no flag after the files.
        Shell::Zsh => script.replace("'*::FILE:", "'*:FILE:"),
        Shell::Fish => mend_fish(&script),
        Shell::PowerShell => mend_powershell(&script, &Cli::command()),
        _ => script,
    })
}

/// A shell offers files for any value that it is told nothing about.
fn without_stray_files(command: Command) -> Command {
    let told = |arg: Arg| match arg.get_value_hint() {
        ValueHint::Unknown if arg.get_action().takes_values() => arg.value_hint(ValueHint::Other),
        _ => arg,
    };
    command.mut_args(told).mut_subcommands(without_stray_files)
}

/// In zsh, clap completes one value of a flag, but any number of plain arguments.
/// So the later files of `--history` are described to it as those.
fn with_more_files(stats: Command) -> Command {
    stats.arg(
        Arg::new("FILE")
            .num_args(0..)
            .value_hint(ValueHint::FilePath),
    )
}

/// clap's script gives up if the line does not parse. But a flag that still lacks
/// its value never parses, and that is just when a value should be offered.
fn mend_fish(script: &str) -> String {
    script.replacen(
        "2>/dev/null\n    or return\n",
        "2>/dev/null\n    or return 0\n",
        1,
    )
}

/// clap's script knows only the names of flags, so this adds their values. Where
/// there are none to offer, PowerShell offers files.
fn mend_powershell(script: &str, command: &Command) -> String {
    const LAST_STEP: &str = "    $completions.Where{";
    let mut table = String::new();
    for arg in command
        .get_arguments()
        .filter(|arg| arg.get_action().takes_values())
    {
        let values = arg.get_possible_values();
        let values: Vec<String> = values
            .iter()
            .map(|value| format!("'{}'", value.get_name()))
            .collect();
        let values = values.join(", ");
        if let Some(long) = arg.get_long() {
            table += &format!("        '--{long}' = @({values})\n");
        }
        if let Some(short) = arg.get_short() {
            table += &format!("        '-{short}' = @({values})\n");
        }
    }
    let steps = format!(
        r#"    $values = @{{
{table}    }}
    $previous = "$($commandElements.Where{{ $_.Extent.EndOffset -lt $cursorPosition }}[-1])"
    if ($values.Contains($previous) -and $wordToComplete -notlike '-*') {{
        $completions = @($values[$previous].ForEach{{ [CompletionResult]::new($_) }})
    }}

{LAST_STEP}"#
    );
    script.replace(LAST_STEP, &steps)
}
