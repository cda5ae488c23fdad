//! Help and usage errors in the user's language. Clap's own are in English only.

use std::error::Error as _;

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, Command};
use saolei_app::text::{Lang, t};
use saolei_records::printable;

use super::values::{Expected, MAX_THREADS};

/// Adds the options for help and the version to `grammar`, but no words.
pub fn without_words(grammar: Command) -> Command {
    let version = Arg::new("version").short('V').long("version").action(ArgAction::Version);
    let help = Arg::new("help").short('h').long("help").action(ArgAction::Help).global(true);
    // A negative number is a bad value, not an option.
    let take_negatives = |command: Command| {
        command.mut_args(|arg| {
            let takes_value = arg.get_action().takes_values();
            arg.allow_negative_numbers(takes_value)
        })
    };
    let root = grammar.disable_help_flag(true).disable_version_flag(true).arg(help).arg(version);
    take_negatives(root).disable_help_subcommand(true).mut_subcommands(take_negatives)
}

/// Adds help and its headings to `grammar`.
pub fn command(grammar: Command, lang: Lang) -> Command {
    describe(without_words(grammar), lang)
        .subcommand_help_heading(t!(lang, "usage-commands"))
        .mut_subcommands(|command| describe(command, lang))
}

fn describe(command: Command, lang: Lang) -> Command {
    let about = |name: &str| lang.format(&format!("about-{name}"), &[]);
    let (arguments, options) = (t!(lang, "usage-arguments"), t!(lang, "usage-options"));
    let template = format!("{{about}}\n\n{} {{usage}}\n\n{{all-args}}", t!(lang, "usage-heading"));
    let summary = about(command.get_name());
    command.about(summary).long_about(None).help_template(template).mut_args(|arg| {
        let heading = if arg.is_positional() { &arguments } else { &options };
        let help = about(&format!("arg-{}", arg.get_id()));
        // The descriptions list the values.
        let takes_value = arg.get_action().takes_values();
        arg.help(help).help_heading(heading).hide_possible_values(takes_value)
    })
}

pub fn complaint(error: &clap::Error, lang: Lang) -> String {
    let get = |kind| error.get(kind).map(|value| printable(&value.to_string())).unwrap_or_default();
    let (option, value) = (get(ContextKind::InvalidArg), get(ContextKind::InvalidValue));
    let expected = error.source().and_then(|source| source.downcast_ref::<Expected>());
    let complaint = match (error.kind(), expected) {
        (_, Some(expected)) => bad_value(option, value, expected, lang),
        (ErrorKind::InvalidValue, _) if value.is_empty() => {
            t!(lang, "usage-no-value", option = option)
        }
        (ErrorKind::InvalidValue, _) => {
            bad_value(option, value, &Expected::OneOf(get(ContextKind::ValidValue)), lang)
        }
        (ErrorKind::UnknownArgument, _) => t!(lang, "usage-unknown", word = option),
        (ErrorKind::InvalidSubcommand, _) => {
            t!(lang, "usage-unknown", word = get(ContextKind::InvalidSubcommand))
        }
        (ErrorKind::ArgumentConflict, _) if option == get(ContextKind::PriorArg) => {
            t!(lang, "usage-twice", option = option)
        }
        (ErrorKind::ArgumentConflict, _) => {
            t!(lang, "usage-conflict", option = option, other = get(ContextKind::PriorArg))
        }
        (ErrorKind::MissingRequiredArgument, _) => t!(lang, "usage-missing", option = option),
        (ErrorKind::TooManyValues, _) => t!(lang, "usage-unknown", word = value),
        (ErrorKind::InvalidUtf8, _) => t!(lang, "usage-not-text"),
        _ => t!(lang, "usage-unreadable"),
    };
    match get(ContextKind::SuggestedArg) + &get(ContextKind::SuggestedSubcommand) {
        none if none.is_empty() => complaint,
        word => t!(lang, "usage-suggestion", complaint = complaint, word = word),
    }
}

fn bad_value(option: String, value: String, expected: &Expected, lang: Lang) -> String {
    let expected = match expected {
        Expected::Number => t!(lang, "expected-number"),
        Expected::Positive => t!(lang, "expected-positive"),
        Expected::Threads => t!(lang, "expected-threads", most = MAX_THREADS),
        Expected::Size => t!(lang, "expected-size"),
        Expected::Cell => t!(lang, "expected-cell"),
        Expected::Date => t!(lang, "expected-date"),
        Expected::Density => t!(lang, "expected-density"),
        Expected::Seconds => t!(lang, "expected-seconds"),
        Expected::Server => t!(lang, "expected-server"),
        Expected::Rounds => t!(lang, "expected-rounds", most = saolei_online::limits::ROUNDS),
        Expected::Zone => t!(lang, "expected-zone"),
        Expected::Sides => t!(lang, "expected-sides"),
        Expected::OneOf(list) => t!(lang, "expected-one-of", list = list),
    };
    t!(lang, "usage-bad-value", option = option, value = value, expected = expected)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_and_option_is_described_in_every_language() {
        for &lang in Lang::ALL {
            let mut root = crate::cli::command(lang);
            root.clone().debug_assert();
            root.build();
            let mut pages = vec![root.render_help().to_string()];
            pages.extend(
                root.get_subcommands_mut().map(|command| command.render_help().to_string()),
            );
            for page in pages {
                assert!(!page.contains("about-"), "{page}");
                assert_eq!(page.contains("Options:"), lang == Lang::English, "{page}");
            }
        }
    }
}
