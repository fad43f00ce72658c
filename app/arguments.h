#pragma once

#include "model/match/match.h"
#include "model/match/setup.h"

#include <QCommandLineParser>

// What the two programs share of their command lines.

namespace tf {

enum ExitCode { Success = 0, Failure = 1, BadUsage = 2 };

/// Names the application, which also says where its settings are kept.
void identifyApplication();
QString versionText();

void print(const QString &text);
/// Whether all of standard output has been written so far. Ask straight after writing to std::cout.
Status outputStatus();
/// The code, unless it is Success and standard output was lost: that is reported as a failure.
ExitCode checkedExit(ExitCode code);
/// Prints the error to standard error, and returns the code.
ExitCode report(const Error &error, ExitCode code);
void printWarnings(const Warnings &warnings);
/// Reads a save or an autosave, and prints any warnings about it.
Expected<Match> loadGame(const QString &path);

/// Parses, answering --help and --version. Gives the exit code if the program has no more to do.
std::optional<ExitCode> parseArguments(QCommandLineParser &parser, const QStringList &arguments,
                                       const QString &usage);

/// Adds --preset, --set and --start.
void addRuleOptions(QCommandLineParser &parser);
/// The game, its rules and any start, with a human first and then casual bots. With no id, it is
/// the start's game, or else the first.
Expected<Setup> gameFrom(const QCommandLineParser &parser, const QString &gameId);

void addClockOption(QCommandLineParser &parser);
/// The same with --seed, --seat and --clock.
Expected<Setup> setupFrom(const QCommandLineParser &parser, const QString &gameId);
/// One value of --seat, with any command in it checked.
Expected<Player> playerFrom(const QString &id);

/// Reads --ms and --nodes.
Expected<Thinking> thinkingFrom(const QCommandLineParser &parser);

void addJobsOption(QCommandLineParser &parser);
Expected<qint64> jobsFrom(const QCommandLineParser &parser);

/// Reads the text, and blames the option if it is no such number.
Expected<qint64> integerIn(const QString &text, const QString &option, qint64 minimum,
                           qint64 maximum);
Expected<qint64> integerFrom(const QCommandLineParser &parser, const QString &option,
                             qint64 minimum, qint64 maximum);

} // namespace tf
